// A zone is a body's box rounded outward to whole squares. An object keeps its zone for as long as
// it stays inside, so the grid and the pairs are touched only every few ticks. A corner is packed
// as two 15-bit fields, and one subtraction then compares both axes.

export const ZONE_SHIFT: i32 = 4;
const BIAS: i32 = 0x4000;
const SIGNS: i32 = <i32>0x80008000;

/** The square that holds a pixel. */
export function cornerAt(x: i32, y: i32): i32 {
  return (x >> ZONE_SHIFT) + ((y >> ZONE_SHIFT) << 16) + (BIAS | (BIAS << 16));
}

/** The larger of each field. */
export function farthestCorner(a: i32, b: i32): i32 {
  return max(a & 0xffff, b & 0xffff) | (max(a, b) & ~0xffff);
}

/** Whether `lowA` is not past `highA`, and `lowB` not past `highB`, on either axis. */
export function bothOrdered(lowA: i32, highA: i32, lowB: i32, highB: i32): bool {
  return !(((highA - lowA) | (highB - lowB)) & SIGNS);
}
