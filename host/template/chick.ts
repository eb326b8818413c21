import { GameObject, Pad, TileType } from "spritelet";
import { ClassID } from "./class-id";
import { Sprites } from "./generated/assets";

/** Pixels a second. */
const SPEED: f32 = 90;
const MUD_SPEED: f32 = 30;

/** The player. It cannot swim, and mud slows it down. */
export class Chick extends GameObject {
  private directionX: f32 = 0;
  private directionY: f32 = 0;

  constructor() {
    super(ClassID.Chick, Sprites.chickStand);
    this.passable = TileType.Ground | TileType.Mud;
  }

  handleInput(pad: Pad): void {
    this.directionX = <f32>pad.x;
    this.directionY = <f32>pad.y;
    if (pad.x != 0) this.flipX = pad.x < 0;
    this.play(pad.x != 0 || pad.y != 0 ? Sprites.chickWalk : Sprites.chickStand);
  }

  update(dt: f32): void {
    const step = (this.tileType == TileType.Mud ? MUD_SPEED : SPEED) * dt;
    this.moveRoundCorners(this.directionX * step, this.directionY * step);
  }
}
