import { Pad, Pawn } from "spritelet";
import { ClassID } from "../class-id";
import { Sprites } from "../generated/assets";

/** Heights of the pond a second, so that the game is as hard on every screen. */
const SPEED: f32 = 0.8;

/** A log that its controller steers up and down. */
export class Paddle extends Pawn {
  score: i32 = 0;

  /** `side` is 0 for the left and 1 for the right. */
  constructor(side: i32) {
    super(ClassID.Paddle, Sprites.log);
    this.frame = side;
  }

  handleInput(pad: Pad): void {
    this.velocityY = <f32>(pad.y * this.level.height) * SPEED;
  }
}
