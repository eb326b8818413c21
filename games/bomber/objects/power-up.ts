import { GameObject, Random } from "spritelet";
import { ClassID } from "../class-id";
import { Sounds, Sprites } from "../generated/assets";
import { Cat } from "./cat";

const MOST_REACH: i32 = 6;
const MOST_BOOSTS: i32 = 4;

/** In the order of the sprite's frames. */
enum Power {
  Bomb,
  Reach,
  Speed,
}

/** What a crate may leave. Its frame says what it gives. */
export class PowerUp extends GameObject {
  constructor() {
    super(ClassID.PowerUp, Sprites.powerUps);
    this.asleep = true;
  }

  init(): void {
    this.frame = Random.below(Sprites.powerUps.frameCount);
  }

  onCollideEnter(other: GameObject): void {
    if (other.classID != ClassID.Cat) return;
    const cat = <Cat>other;
    if (this.frame == Power.Bomb) cat.bombs++;
    if (this.frame == Power.Reach) cat.reach = min(cat.reach + 1, MOST_REACH);
    if (this.frame == Power.Speed) cat.boosts = min(cat.boosts + 1, MOST_BOOSTS);
    Sounds.pickup.play();
    this.remove();
  }
}
