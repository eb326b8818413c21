import { Sprite } from "../assets/sprite";
import { Actor } from "./actor";

const PROJECTILES: i32 = 0x8000;

/**
 * A bullet: an actor that is removed when something blocks it, or when it has flown off the map.
 * It is in the collision group 0x8000 and hears all others, so a swarm is never tested in pairs.
 */
export class Projectile extends Actor {
  constructor(classID: i32, sprite: Sprite | null = null) {
    super(classID, sprite);
    this.leavesMap = true;
    this._group = <u16>PROJECTILES;
    this._collidesWith = <u16>~PROJECTILES;
  }

  /** Moves it, and removes it once it is off the map and not coming back. */
  update(dt: f32): void {
    super.update(dt);
    const terrain = this._home()._terrain;
    if (<u32>this._left < <u32>terrain.width && <u32>this._top < <u32>terrain.height) return;
    const fall = this.gravity == 0 ? this.velocityY : this.gravity;
    if (
      (this.x + this.width <= 0 && this.velocityX <= 0) ||
      (this.x >= terrain.width && this.velocityX >= 0) ||
      (this.y + this.height <= 0 && max(fall, this.velocityY) <= 0) ||
      (this.y >= terrain.height && min(fall, this.velocityY) >= 0)
    ) {
      this.remove();
    }
  }

  /** Removes it. Override this to bounce or to explode. */
  onBlocked(_normalX: i32, _normalY: i32): void {
    this.remove();
  }
}
