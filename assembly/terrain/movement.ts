import { Found } from "../collision/found";
import { cornerAt, ZONE_SHIFT } from "../collision/zones";
import { clamp } from "../math/numbers";
import { GameObject } from "../objects/game-object";
import { HALF_PIXEL, ObjectFlag } from "../objects/object-body";
import { Features } from "../support/features";
import { escapeWalls } from "./escape";
import { runSweep, stackSolids, Sweep } from "./sweep";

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
const SQUARE_MASK: i32 = (1 << ZONE_SHIFT) - 1;

/** The rest of `move`, for a step that leaves the positions that are known to be free. */
export function moveChecked(object: GameObject, dx: f32, dy: f32, slides: bool): Side {
  // Asking for the level stops the game if the object has never been in one.
  if (!object.alive && object.level) return Side.None;
  const fineX = toFine(dx) + (object._offsetX & 0xffff);
  const fineY = toFine(dy) + (object._offsetY & 0xffff);
  if (moveInTheOpen(object, fineX, fineY)) return Side.None;
  startSweep(object);
  object._flags &= ~ObjectFlag.Unchecked;
  const blocked = runSweep(object, fineX >> 16, fineY >> 16, slides);
  object._left = Sweep.left;
  object._top = Sweep.top;
  object._offsetX = blocked & (Side.Left | Side.Right) ? HALF_PIXEL : fineX;
  object._offsetY = blocked & (Side.Top | Side.Bottom) ? HALF_PIXEL : fineY;
  object._limitX = 0;
  object._home()._followMove(object);
  return blocked;
}

/** Whether the object, were it first shifted aside, could move that far. It does not move. */
export function isPathClear(object: GameObject, asideX: i32, asideY: i32, dx: i32, dy: i32): bool {
  if (!object.level || <u32>(abs(dx) | abs(dy)) > <u32>LONGEST_MOVE) return false;
  startSweep(object);
  return !runSweep(object, asideX, asideY, false) && !runSweep(object, dx, dy, false);
}

function toFine(pixels: f32): i32 {
  return <i32>(clamp<f32>(pixels, -LONGEST_MOVE, LONGEST_MOVE) * 65536);
}

function startSweep(object: GameObject): void {
  Sweep.left = object._left;
  Sweep.top = object._top;
  if (Features.tiles && object._is(ObjectFlag.Unchecked) && object.hasBody) escapeWalls(object);
}

/**
 * Makes a short step at once if nothing at all is in the zone squares round it. Those squares
 * then are the object's free positions, and its next steps need no check.
 */
function moveInTheOpen(object: GameObject, fineX: i32, fineY: i32): bool {
  const dx = fineX >> 16;
  const dy = fineY >> 16;
  if (<u32>((dx + 16) | (dy + 16)) > 31 || object._is(ObjectFlag.Solid)) return false;
  const level = object._home();
  const terrain = level._terrain;
  const left = object._left + dx;
  const top = object._top + dy;
  // The corner's range, and after it the pixels that the body can cover from there.
  const freeLeft = (dx > 0 ? object._left : left) & ~SQUARE_MASK;
  const freeTop = (dy > 0 ? object._top : top) & ~SQUARE_MASK;
  const lastX = (dx > 0 ? left : object._left) + object._bodyWidth - 1;
  const lastY = (dy > 0 ? top : object._top) + object._bodyHeight - 1;
  if ((freeLeft | freeTop) < 0 || lastX >= terrain.width || lastY >= terrain.height) return false;
  const right = min(lastX | SQUARE_MASK, terrain.width - 1);
  const bottom = min(lastY | SQUARE_MASK, terrain.height - 1);
  const first = cornerAt(freeLeft, freeTop);
  const last = cornerAt(right, bottom);
  if (object.hasBody) {
    const column = freeLeft / terrain.tileWidth;
    const row = freeTop / terrain.tileHeight;
    const lastColumn = right / terrain.tileWidth;
    const lastRow = bottom / terrain.tileHeight;
    if (!terrain._allowsCells(column, row, lastColumn, lastRow, object._passable)) return false;
    if (Features.solids && level._hasSolids && meetsSolid(object, first, last)) return false;
  }
  object._left = left;
  object._top = top;
  if (!object._zoneHolds(first, last)) level._rezoneAround(object, first, last);
  object._freeLeft = freeLeft;
  object._freeTop = freeTop;
  object._offsetX = ((left - freeLeft) << 16) | (fineX & 0xffff);
  object._offsetY = ((top - freeTop) << 16) | (fineY & 0xffff);
  object._limitX = (right + 2 - freeLeft - object._bodyWidth) << 16;
  object._limitY = (bottom + 2 - freeTop - object._bodyHeight) << 16;
  return true;
}

function meetsSolid(object: GameObject, first: i32, last: i32): bool {
  const start = Found._stack.length;
  stackSolids(object, first, last);
  const found = Found._stack.length > start;
  Found._stack.length = start;
  return found;
}
