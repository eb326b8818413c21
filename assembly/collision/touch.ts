// The exact test of two bodies over one tick.
import { Vector } from "../math/vector";
import { GameObject } from "../objects/game-object";
import { ObjectFlag } from "../objects/object-body";
import { Features } from "../support/features";

class Shared {
  @lazy static readonly normal: Vector = new Vector();
}

// What `sweep` found: the parts of the tick at which the bodies begin to overlap on each axis.
let entryX: f32 = 0;
let entryY: f32 = 0;

export function hears(listener: GameObject, other: GameObject): bool {
  return (listener._collidesWith & other._group) != 0;
}

/** Whether two bodies overlap, went through each other or, if one is solid, share an edge. */
export function touches(a: GameObject, b: GameObject): bool {
  const depthX = depth(b._left - a._left, a._bodyWidth, b._bodyWidth);
  const depthY = depth(b._top - a._top, a._bodyHeight, b._bodyHeight);
  if (depthX > 0 && depthY > 0) return true;
  const solid = Features.solids && (a._flags | b._flags) & ObjectFlag.Solid;
  return (solid && (depthX | depthY) > 0) || sweep(a, b);
}

export function contactNormal(a: GameObject, b: GameObject): Vector {
  const right = b._left - a._left;
  const down = b._top - a._top;
  const depthX = depth(right, a._bodyWidth, b._bodyWidth);
  const depthY = depth(down, a._bodyHeight, b._bodyHeight);
  const normal = Shared.normal;
  if (depthX && depthY && sweep(a, b)) {
    if (entryX > entryY) return normal.set(a._fromLeft < b._fromLeft ? -1 : 1, 0);
    return normal.set(0, a._fromTop < b._fromTop ? -1 : 1);
  }
  if (depthX < depthY) return normal.set(depthX == a._bodyWidth - right ? -1 : 1, 0);
  return normal.set(0, depthY == a._bodyHeight - down ? -1 : 1);
}

/** How far two ranges overlap: 0 where they only meet, and less for a gap. */
function depth(offset: i32, size: i32, otherSize: i32): i32 {
  return min(size - offset, otherSize + offset);
}

/** Whether the bodies were apart when the tick began, and met on their straight ways. */
function sweep(a: GameObject, b: GameObject): bool {
  a._joinRound();
  b._joinRound();
  const gapX = b._fromLeft - a._fromLeft;
  const gapY = b._fromTop - a._fromTop;
  // Dividing by a speed of zero gives the infinities, or the NaN, that make the right answer.
  const speedX = <f32>(gapX - (b._left - a._left));
  const speedY = <f32>(gapY - (b._top - a._top));
  const nearX = <f32>(gapX - a._bodyWidth) / speedX;
  const farX = <f32>(gapX + b._bodyWidth) / speedX;
  const nearY = <f32>(gapY - a._bodyHeight) / speedY;
  const farY = <f32>(gapY + b._bodyHeight) / speedY;
  entryX = min<f32>(nearX, farX);
  entryY = min<f32>(nearY, farY);
  const entry = max<f32>(entryX, entryY);
  return entry >= 0 && entry < min<f32>(1, min<f32>(max<f32>(nearX, farX), max<f32>(nearY, farY)));
}
