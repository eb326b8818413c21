// Carries a box along a path, without touching the object. Only the tiles and solids that the box
// newly enters can block it, so whatever it overlaps at the start, it can leave.
import { Found, stacked } from "../collision/found";
import { cornerAt } from "../collision/zones";
import { floorDivide } from "../math/numbers";
import { GameObject } from "../objects/game-object";
import { WORLD_RANGE } from "../objects/object-body";
import { Features } from "../support/features";
import { Side } from "./movement";
import { TileType } from "./tile-type";

export class Sweep {
  /** The box's corner: set it before `run`, and read it after. */
  static left: i32 = 0;
  static top: i32 = 0;
}

/** Where the solids near the path begin on the query stack. */
let firstSolid: i32 = 0;

/**
 * The path is a line of single steps on one axis at a time, so it cannot slip between two
 * diagonal walls. When it slides, a blocked step is dropped and the others go on.
 */
export function runSweep(object: GameObject, dx: i32, dy: i32, slides: bool): Side {
  const stack = Found._stack;
  firstSolid = stack.length;
  if (Features.solids && object._home()._hasSolids && object.hasBody) {
    const right = Sweep.left + object._bodyWidth - 1;
    const bottom = Sweep.top + object._bodyHeight - 1;
    const first = cornerAt(Sweep.left + min(dx, 0), Sweep.top + min(dy, 0));
    stackSolids(object, first, cornerAt(right + max(dx, 0), bottom + max(dy, 0)));
  }
  const wide = abs(dx) >= abs(dy);
  const major = wide ? dx : dy;
  const minor = wide ? dy : dx;
  const rounds = abs(minor);
  let blocked = Side.None;
  let done = 0;
  for (let round = 0; ; round++) {
    // The major axis leads: it is half a round ahead of each step on the minor one.
    const due = round < rounds ? (abs(major) * (round * 2 + 1) - 1) / (rounds * 2) + 1 : abs(major);
    const ahead = due == done ? Side.None : advance(object, wide, major > 0, due - done);
    done = due;
    blocked |= ahead;
    if (round == rounds || (blocked && !slides)) break;
    const aside = advance(object, !wide, minor > 0, 1);
    blocked |= aside;
    if (aside && (ahead || !slides)) break;
  }
  stack.length = firstSolid;
  return blocked;
}

/** Stacks the solids that could block an object, and whose zones meet an area. */
export function stackSolids(object: GameObject, first: i32, last: i32): void {
  if (object._passable & TileType.Solids) return;
  const stack = Found._stack;
  const level = object._home();
  let kept = stack.length;
  level._grid.gather(first, last, level._all);
  for (let index = kept; index < stack.length; index++) {
    const other = stacked(index);
    if (other.solid && other.hasBody && other != object) stack.set(kept++, stack.get(index));
  }
  stack.length = kept;
}

/** Moves the box on one axis as far as it can go, and returns the side that was blocked. */
function advance(object: GameObject, horizontal: bool, forward: bool, distance: i32): Side {
  const terrain = object._home()._terrain;
  const position = horizontal ? Sweep.left : Sweep.top;
  const size: i32 = horizontal ? object._bodyWidth : object._bodyHeight;
  const tile = horizontal ? terrain.tileWidth : terrain.tileHeight;
  let toEdge = forward ? (horizontal ? terrain.width : terrain.height) - position - size : position;
  if (Features.leaving && object.leavesMap) {
    toEdge = WORLD_RANGE + (forward ? -position - size : position);
  }
  let room = min(distance, max(0, toEdge));

  const edge = forward ? position + size - 1 : position;
  const intoTile = edge - floorDivide(edge, tile) * tile;
  for (let gap = forward ? tile - 1 - intoTile : intoTile; gap < room; gap += tile) {
    // The line of pixels that the body's edge enters in the next tile.
    const line = forward ? edge + gap + 1 : edge - gap - 1;
    const passable = object._passable | (forward && !horizontal ? 0 : TileType.Platform);
    const allowed = horizontal
      ? terrain._allowsPixels(line, Sweep.top, 1, object._bodyHeight, passable)
      : terrain._allowsPixels(Sweep.left, line, object._bodyWidth, 1, passable);
    if (!allowed && object.hasBody) room = gap;
  }
  if (Features.solids && Found._stack.length > firstSolid)
    room = roomBeforeSolids(object, horizontal, forward, room);

  if (horizontal) Sweep.left += forward ? room : -room;
  else Sweep.top += forward ? room : -room;
  if (room == distance) return Side.None;
  return (horizontal ? Side.Left : Side.Top) << i32(forward);
}

function roomBeforeSolids(object: GameObject, horizontal: bool, forward: bool, room: i32): i32 {
  const lands = !horizontal && forward && !(object._passable & TileType.Platform);
  for (let index = firstSolid; index < Found._stack.length; index++) {
    const solid = stacked(index);
    if (solid.oneWay && !lands) continue;
    const toRight = solid._left - Sweep.left - object._bodyWidth;
    const toLeft = Sweep.left - solid.bodyRight;
    const below = solid._top - Sweep.top - object._bodyHeight;
    const above = Sweep.top - solid.bodyBottom;
    if ((horizontal ? below & above : toRight & toLeft) >= 0) continue;
    const gap = horizontal ? (forward ? toRight : toLeft) : forward ? below : above;
    if (<u32>gap < <u32>room) room = gap;
  }
  return room;
}
