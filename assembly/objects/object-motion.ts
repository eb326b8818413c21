import { contactNormal } from "../collision/touch";
import { angleOf } from "../math/angles";
import { lengthOf } from "../math/numbers";
import { Vector } from "../math/vector";
import { nudgeRoundCorner } from "../terrain/corners";
import { isPathClear, moveChecked, Moves, Side } from "../terrain/movement";
import { TileType } from "../terrain/tile-type";
import { GameObject } from "./game-object";
import { ObjectPicture } from "./object-picture";

/** The part of a GameObject that moves it through terrain and solid objects. */
export abstract class ObjectMotion extends ObjectPicture {
  /**
   * Moves by up to 32,767 pixels on each axis, along the whole path and sliding along what blocks
   * it. Fractions add up over calls. Returns the sides on which it was blocked.
   */
  move(dx: f32, dy: f32): Side {
    if (this._movedIn != Moves.round) this._beginMoves();
    const offsetX = <i32>(dx * 65536) + this._offsetX;
    if (<u32>offsetX < <u32>this._limitX) {
      const offsetY = <i32>(dy * 65536) + this._offsetY;
      if (<u32>offsetY < <u32>this._limitY) {
        this._offsetX = offsetX;
        this._offsetY = offsetY;
        this._left = this._freeLeft + (offsetX >> 16);
        this._top = this._freeTop + (offsetY >> 16);
        return Side.None;
      }
    }
    return moveChecked(changetype<GameObject>(this), dx, dy, true);
  }

  /** Like `move`, but it stops at the first thing in its way. */
  moveUntilBlocked(dx: f32, dy: f32): Side {
    this._joinRound();
    return moveChecked(changetype<GameObject>(this), dx, dy, false);
  }

  /** Like `move`, but blocked head-on within `help` pixels of an opening, it steps towards that. */
  moveRoundCorners(dx: f32, dy: f32, help: i32 = 6): Side {
    const blocked = this.move(dx, dy);
    if (blocked && (dx == 0 || dy == 0)) {
      nudgeRoundCorner(changetype<GameObject>(this), blocked, abs<f32>(dx + dy), help);
    }
    return blocked;
  }

  /** Whether it could move that far with nothing in the way, anywhere along the path. */
  canPass(dx: i32, dy: i32): bool {
    return isPathClear(changetype<GameObject>(this), 0, 0, dx, dy);
  }

  /** Moves its middle up to `distance` pixels straight towards a point, and not past it. */
  stepTowardPoint(x: i32, y: i32, distance: f32): Side {
    const dx = <f32>(x - this.centerX);
    const dy = <f32>(y - this.centerY);
    const length = lengthOf(dx, dy);
    if (length == 0) return this.move(max<f32>(0, -distance), 0);
    const part = min<f32>(1, distance / length);
    return this.move(dx * part, dy * part);
  }

  /** Moves up to `distance` pixels straight towards another object. */
  stepToward(other: GameObject, distance: f32): Side {
    return this.stepTowardPoint(other.centerX, other.centerY, distance);
  }

  /** Moves `distance` pixels straight away from another object. */
  stepAwayFrom(other: GameObject, distance: f32): Side {
    return this.stepToward(other, -distance);
  }

  /** The distance between the middles of the two bodies. */
  distanceTo(other: GameObject): f32 {
    return lengthOf(<f32>(other.centerX - this.centerX), <f32>(other.centerY - this.centerY));
  }

  /** The direction to another object, in degrees clockwise from the right. */
  angleTo(other: GameObject): f32 {
    return angleOf(<f32>(other.centerX - this.centerX), <f32>(other.centerY - this.centerY));
  }

  /** Whether the line between the two middles crosses only tiles of the `clear` types. */
  canSee(other: GameObject, clear: i32 = ~TileType.Wall): bool {
    const terrain = changetype<GameObject>(this).level.terrain;
    return terrain.isLineClear(this.centerX, this.centerY, other.centerX, other.centerY, clear);
  }

  /** The type of the tile under the middle of the body. */
  get tileType(): i32 {
    return changetype<GameObject>(this).level.terrain.typeAtPoint(this.centerX, this.centerY);
  }

  /**
   * In `onCollide`: the direction in which `other` pushes this object, along one axis. 0, -1 means
   * that this one came from above. The next call reuses the vector.
   */
  normalOf(other: GameObject): Vector {
    return contactNormal(changetype<GameObject>(this), other);
  }

  /** @internal Begins this round's moves, unless it has. `move` does the same without a call. */
  _joinRound(): void {
    if (this._movedIn != Moves.round) this._beginMoves();
  }

  /** @internal Notes where this round's moves start, so that collisions cover the whole way. */
  @inline _beginMoves(): void {
    this._movedIn = Moves.round;
    const self = changetype<usize>(this);
    const corner = load<i64>(self, offsetof<GameObject>("_left"));
    store<i64>(self, corner, offsetof<GameObject>("_fromLeft"));
  }
}
