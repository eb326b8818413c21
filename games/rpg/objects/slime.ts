import { DataStream, GameObject, Hud, Path, Random, Sprite } from "spritelet";
import { ClassID } from "../class-id";
import { Sounds, Sprites } from "../generated/assets";
import { Fighter } from "./fighter";
import { Hero } from "./hero";
import { Puff } from "./puff";

const SPEED: f32 = 36;
const SIGHT: f32 = 104;
const RETHINK_TICKS: i32 = 30;
const SEARCH_TILES: i32 = 60;

/** Chases the hero round walls, water and lava, and hurts by touch. */
export class Slime extends Fighter {
  private readonly path: Path = new Path();

  constructor(classID: i32 = ClassID.Slime, sprite: Sprite = Sprites.slime, health: i32 = 2) {
    super(classID, sprite, health, 16);
  }

  update(dt: f32): void {
    super.update(dt);
    const hero = Hero.of(this.level);
    if (this.reeling || this.distanceTo(hero) > SIGHT) return;
    // Its id gives each slime another tick to search in.
    if ((this.level.ticks + this.id) % RETHINK_TICKS == 0) {
      this.path.find(this, hero.centerX, hero.centerY, SEARCH_TILES);
    }
    if (!this.path.follow(this, SPEED * dt)) this.stepToward(hero, SPEED * dt);
  }

  onCollide(other: GameObject): void {
    if (other.classID == ClassID.Hero && !this.reeling) (<Hero>other).hurt(this);
  }

  onHurt(): void {
    Sounds.hit.play();
    if (this.health) return;
    this.dropLoot();
    Puff.replace(this);
  }

  /** Leaves something behind when it is beaten. */
  dropLoot(): void {
    if (Random.chance(0.4)) this.level.spawn(ClassID.Heart, this.bodyLeft, this.bodyTop);
  }

  onDraw(): void {
    super.onDraw();
    if (this.health == this.fullHealth) return;
    Hud.bar(this.x, this.y - 3, this.width, 4, this.health, this.fullHealth, 0xdd4444);
  }

  serialize(out: DataStream): void {
    super.serialize(out);
    this.path.serialize(out);
  }

  deserialize(data: DataStream): void {
    super.deserialize(data);
    this.path.deserialize(data);
  }

  getDataSize(): i32 {
    return super.getDataSize() + this.path.getDataSize();
  }
}

/** Guards the Sunseed, and sheds a slime at every third blow. */
export class King extends Slime {
  constructor() {
    super(ClassID.King, Sprites.king, 10);
  }

  onHurt(): void {
    if (this.health % 3 == 1) this.level.spawn(ClassID.Slime, this.x + 8, this.y + 16);
    super.onHurt();
  }

  dropLoot(): void {
    Sounds.crash.play();
    this.level.spawn(ClassID.Sunseed, this.x + 4, this.y + 8);
  }
}
