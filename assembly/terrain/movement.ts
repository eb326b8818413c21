import { cornerAt, cornerLeft, cornerTop, ZONE_SHIFT } from "../collision/zones";
import { clamp } from "../math/numbers";
import { GameObject } from "../objects/game-object";
import { HALF_PIXEL, ObjectFlag } from "../objects/object-body";
import { escapeWalls } from "./escape";
import { runSweep, Sweep } from "./sweep";

/** The sides of a body, as bits. */
export enum Side {
  None = 0,
  Left = 1,
  Right = 2,
  Top = 4,
  Bottom = 8,
}

export class Moves {
  /** Goes up each time collisions have been found. An object's moves in one round are one path. */
  static round: i32 = 1;
}

const LONGEST_MOVE: f32 = 32767;

/** The whole of `move`, for when a step leaves the positions that are known to be free. */
export function moveChecked(object: GameObject, dx: f32, dy: f32, slides: bool): Side {
  const level = object.level;
  if (!object.alive) return Side.None;
  const fineX = <i32>(clamp<f32>(dx, -LONGEST_MOVE, LONGEST_MOVE) * 65536) + object._fractionX;
  const fineY = <i32>(clamp<f32>(dy, -LONGEST_MOVE, LONGEST_MOVE) * 65536) + object._fractionY;
  startSweep(object);
  object._flags &= ~ObjectFlag.Unchecked;
  const blocked = runSweep(object, fineX >> 16, fineY >> 16, slides);
  const left = (object._left = Sweep.left);
  const top = (object._top = Sweep.top);
  object._fractionX = <u16>(blocked & (Side.Left | Side.Right) ? HALF_PIXEL : fineX);
  object._fractionY = <u16>(blocked & (Side.Top | Side.Bottom) ? HALF_PIXEL : fineY);

  const right = left + object._bodyWidth - 1;
  const bottom = top + object._bodyHeight - 1;
  const inZone = object._zoneHolds(cornerAt(left, top), cornerAt(right, bottom));
  // A solid's zone is a pixel larger than its body, which this test does not see.
  if (!inZone || object._is(ObjectFlag.Solid)) level._followMove(object);
  findFreePositions(object, left, top, right, bottom);
  return blocked;
}

/** Whether the object, were it first shifted aside, could move that far. It does not move. */
export function isPathClear(object: GameObject, asideX: i32, asideY: i32, dx: i32, dy: i32): bool {
  const longest = <i32>LONGEST_MOVE;
  if (!object.level || <u32>max(abs(dx), abs(dy)) > <u32>longest) return false;
  startSweep(object);
  return !runSweep(object, asideX, asideY, false) && !runSweep(object, dx, dy, false);
}

function startSweep(object: GameObject): void {
  Sweep.left = object._left;
  Sweep.top = object._top;
  if (object._is(ObjectFlag.Unchecked) && object.hasBody) escapeWalls(object);
}

/**
 * While a body stays in its zone and on the cells that it covers now, nothing can block it. Its
 * bottom edge must also stay in its row, or it could rise above a platform and fall back through.
 */
function findFreePositions(object: GameObject, left: i32, top: i32, right: i32, bottom: i32): void {
  const terrain = object._home()._terrain;
  const toRightEdge = terrain.width - 1 - right;
  const toBottomEdge = terrain.height - 1 - bottom;
  if (object._is(ObjectFlag.NearSolid) || (left | top | toRightEdge | toBottomEdge) < 0) {
    object._freeWidth = 0;
    return;
  }
  const tileWidth = terrain.tileWidth;
  const tileHeight = terrain.tileHeight;
  const square = (1 << ZONE_SHIFT) - 1;
  const intoRow = bottom % tileHeight;
  const leftward = min(left % tileWidth, left - cornerLeft(object._zoneMin));
  const upward = min(min(top % tileHeight, intoRow), top - cornerTop(object._zoneMin));
  const inZoneRight = min(cornerLeft(object._zoneMax) + square - right, toRightEdge);
  const inZoneDown = min(cornerTop(object._zoneMax) + square - bottom, toBottomEdge);
  object._freeLeft = left - leftward;
  object._freeTop = top - upward;
  object._freeWidth = <u16>(leftward + min(tileWidth - 1 - (right % tileWidth), inZoneRight) + 1);
  object._freeHeight = <u16>(upward + min(tileHeight - 1 - intoRow, inZoneDown) + 1);
}
