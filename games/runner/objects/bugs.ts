import { GameObject, sin, TileType } from "spritelet";
import { ClassID } from "../class-id";
import { Sounds, Sprites } from "../generated/assets";
import { Fox } from "./fox";

/** Hurts the fox, unless the fox lands on it. */
abstract class Bug extends GameObject {
  onCollide(other: GameObject): void {
    if (other.classID != ClassID.Fox) return;
    const fox = <Fox>other;
    if (fox.velocityY <= 0 || fox.centerY > this.centerY) {
      fox.hurt();
      return;
    }
    fox.leap();
    Sounds.hit.play();
    this.asleep = true;
    this.removeBody();
    this.playOnce(Sprites.puff);
  }

  onAnimationEnd(): void {
    this.remove();
  }
}

/** Walks to and fro, turning at walls, spikes and ledges. */
export class Beetle extends Bug {
  constructor() {
    super(ClassID.Beetle, Sprites.beetle);
    this.flipX = true;
  }

  update(dt: f32): void {
    const ahead = this.flipX ? this.bodyLeft - 1 : this.bodyRight;
    const floored = this.level.terrain.typeAtPoint(ahead, this.bodyBottom) == TileType.Wall;
    if (!floored || this.move((this.flipX ? -30 : 30) * dt, 0)) this.flipX = !this.flipX;
  }
}

/** Flies up and down. */
export class Bee extends Bug {
  private restY: i32 = 0;

  constructor() {
    super(ClassID.Bee, Sprites.bee);
    this.flipX = true;
  }

  init(): void {
    this.restY = this.y;
  }

  update(_dt: f32): void {
    const y = this.restY + <i32>(sin(<f32>((this.level.ticks * 2) % 360)) * 24);
    this.move(0, <f32>(y - this.y));
  }
}
