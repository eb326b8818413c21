import { cos, sin } from "../math/angles";
import { DataStream } from "../saves/data-stream";
import { Side } from "../terrain/movement";
import { GameObject } from "./game-object";

/** What an actor does when something blocks it. */
export enum Response {
  /** Loses the part of its velocity that points into the obstacle. */
  Slide,
  /** Loses all its velocity. */
  Stop,
  /** Is reflected, keeping `bounciness` of its speed. */
  Bounce,
}

/** An object with a velocity. If you override `update`, call `super.update(dt)` to move it. */
export class Actor extends GameObject {
  // Saves copy these fields as they lie in memory, so their order is part of the format.
  /** Pixels a second, to the right. */
  velocityX: f32 = 0;
  /** Pixels a second, downward. */
  velocityY: f32 = 0;
  /** Added to `velocityY` each second. */
  gravity: f32 = 0;
  /** Gravity accelerates it no further than this. */
  maxFallSpeed: f32 = 480;
  /** How much speed a bounce keeps. */
  bounciness: f32 = 1;
  /** What it does when it is blocked. */
  response: Response = Response.Slide;
  /** The sides on which the last update was blocked. */
  blocked: Side = Side.None;

  /** Whether it stood on something at the end of the last update. */
  get onGround(): bool {
    return (this.blocked & Side.Bottom) != 0;
  }

  /** Sets the velocity from a direction, in degrees clockwise from the right, and a speed. */
  launch(degrees: f32, speed: f32): void {
    this.velocityX = cos(degrees) * speed;
    this.velocityY = sin(degrees) * speed;
  }

  /** Sets the velocity straight away from another object, or with a negative speed towards it. */
  launchAwayFrom(other: GameObject, speed: f32): void {
    const factor = speed / max<f32>(1, this.distanceTo(other));
    this.velocityX = <f32>(this.centerX - other.centerX) * factor;
    this.velocityY = <f32>(this.centerY - other.centerY) * factor;
  }

  /** Applies gravity and moves by the velocity. */
  update(dt: f32): void {
    const dx = this.velocityX * dt;
    const dy = this.gravity == 0 ? this.velocityY * dt : this._fall(dt);
    const blocked =
      this.response == Response.Stop ? this.moveUntilBlocked(dx, dy) : this.move(dx, dy);
    this.blocked = blocked;
    if (blocked) this._respond(blocked);
  }

  /** In `onCollide`: bounces off an object that is not solid. */
  bounceOff(other: GameObject): void {
    const normal = this.normalOf(other);
    if (normal.x * this.velocityX < 0) this.velocityX *= -this.bounciness;
    if (normal.y * this.velocityY < 0) this.velocityY *= -this.bounciness;
  }

  /** Called after the response to a wall, an edge or a solid. The normal points away from it. */
  onBlocked(_normalX: i32, _normalY: i32): void {}

  /** @internal */
  _syncState(stream: DataStream): void {
    super._syncState(stream);
    stream._syncFloats(changetype<usize>(this) + offsetof<Actor>("velocityX"), 5);
    stream._syncWords(changetype<usize>(this) + offsetof<Actor>("response"), 2);
  }

  private _fall(dt: f32): f32 {
    const before = this.velocityY;
    this.velocityY = min<f32>(before + this.gravity * dt, max<f32>(before, this.maxFallSpeed));
    const dy = this.velocityY * dt;
    // A whole pixel finds the ground on every tick, so `onGround` does not flicker.
    return this.onGround && dy > 0 ? max<f32>(dy, 1) : dy;
  }

  private _respond(blocked: Side): void {
    const normalX = (blocked & Side.Left ? 1 : 0) - (blocked & Side.Right ? 1 : 0);
    const normalY = (blocked & Side.Top ? 1 : 0) - (blocked & Side.Bottom ? 1 : 0);
    const stops = this.response == Response.Stop;
    const kept: f32 = this.response == Response.Bounce ? -this.bounciness : 0;
    if (normalX || stops) this.velocityX *= kept;
    if (normalY || stops) this.velocityY *= kept;
    this.onBlocked(normalX, normalY);
  }
}
