import { GameObject, TileType } from "spritelet";
import { ClassID } from "../class-id";
import { Sprites } from "../generated/assets";
import { Hero } from "./hero";

const SPEED: f32 = 90;
/** Once it runs, it keeps running until it is well clear. */
const STARTLE_RANGE: f32 = 30;
const SAFE_RANGE: f32 = 60;

/** Flees from the hero, and will not get its paws muddy. */
export class Bunny extends GameObject {
  constructor() {
    super(ClassID.Bunny, Sprites.bunnyIdle);
    this.passable = TileType.Ground;
  }

  update(dt: f32): void {
    const hero = Hero.of(this.level);
    const range = this.sprite == Sprites.bunnyHop ? SAFE_RANGE : STARTLE_RANGE;
    const afraid = this.distanceTo(hero) < range;
    this.play(afraid ? Sprites.bunnyHop : Sprites.bunnyIdle);
    if (!afraid) return;
    this.flipX = hero.centerX > this.centerX;
    this.stepAwayFrom(hero, SPEED * dt);
  }
}
