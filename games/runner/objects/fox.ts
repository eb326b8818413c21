import { Actor, approach, Button, Game, Pad, TileType } from "spritelet";
import { ClassID } from "../class-id";
import { CustomTileType, Sounds, Sprites } from "../generated/assets";

export const LIVES: i32 = 5;
const RUN_SPEED: f32 = 120;
const ACCELERATION: f32 = 15;
const JUMP_SPEED: f32 = 335;
/** Letting go of A cuts a jump down to this. */
const HOP_SPEED: f32 = 140;
const BOUNCE_SPEED: f32 = 230;
/** A jump still counts this many ticks after leaving a ledge, or before landing. */
const GRACE_TICKS: i32 = 6;
const SAFE_TICKS: i32 = 90;

/** The player. */
export class Fox extends Actor {
  lives: i32 = LIVES;
  coins: i32 = 0;
  /** Where it comes back after a fall into the water. */
  private returnX: i32 = 0;
  private returnY: i32 = 0;
  private airTicks: i32 = 0;
  private jumpWanted: i32 = 0;
  private safeFor: i32 = 0;

  constructor() {
    super(ClassID.Fox, Sprites.foxIdle);
    this.gravity = 960;
    this.layer = 1;
    this.passable = TileType.Ground | TileType.Water | CustomTileType.Spikes;
  }

  init(): void {
    this.returnTo(this.x, this.bodyBottom);
  }

  handleInput(pad: Pad): void {
    this.velocityX = approach<f32>(this.velocityX, <f32>pad.x * RUN_SPEED, ACCELERATION);
    if (pad.x) this.flipX = pad.x < 0;
    this.jumpWanted = pad.pressed(Button.A) ? GRACE_TICKS : max(0, this.jumpWanted - 1);
    if (this.jumpWanted && this.airTicks < GRACE_TICKS) {
      this.leap(pad.held(Button.A) ? JUMP_SPEED : BOUNCE_SPEED);
      Sounds.jump.play();
    }
    if (pad.released(Button.A)) this.velocityY = max(this.velocityY, -HOP_SPEED);
  }

  update(dt: f32): void {
    super.update(dt);
    this.airTicks = this.onGround ? 0 : this.airTicks + 1;
    if (this.safeFor) this.visible = (--this.safeFor & 4) == 0;
    if (this.onGround) this.play(this.velocityX == 0 ? Sprites.foxIdle : Sprites.foxRun);
    else this.play(this.velocityY < 0 ? Sprites.foxRise : Sprites.foxFall);
    if (this.tileType == CustomTileType.Spikes) this.hurt();
    if (this.tileType == TileType.Water) this.drown();
  }

  /** Sets the place where its feet come back. */
  returnTo(x: i32, groundY: i32): void {
    this.returnX = x;
    this.returnY = groundY - this.height;
  }

  /** Springs upward. */
  leap(speed: f32 = BOUNCE_SPEED): void {
    this.velocityY = -speed;
    this.airTicks = GRACE_TICKS;
    this.jumpWanted = 0;
  }

  /** Costs a life, unless it has just lost one. */
  hurt(): void {
    if (this.safeFor || !this.lives) return;
    this.safeFor = SAFE_TICKS;
    this.leap();
    Sounds.hurt.play();
    if (!--this.lives) Game.push("lost");
  }

  private drown(): void {
    this.safeFor = 0;
    this.hurt();
    if (!this.lives) return;
    this.setPosition(this.returnX, this.returnY);
    this.velocityX = 0;
  }
}
