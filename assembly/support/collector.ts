// Garbage is collected only between ticks, when no function holds a reference. That is what lets
// games run without a shadow stack or write barriers.
import { ROOT } from "rt/tlsf";

const COMFORTABLE_BYTES: i32 = 16384;

let collectBelow: i32 = COMFORTABLE_BYTES;

/** Read from the allocator's two-level bitmap of size classes, so it is up to 1/16 too low. */
function largestFreeBlock(): i32 {
  const root = changetype<usize>(ROOT);
  const firstLevel = 31 - clz(load<i32>(root));
  if (firstLevel <= 0) return 0;
  const secondLevel = 31 - clz(load<i32>(root + (firstLevel << 2), 4));
  return (16 + secondLevel) << (firstLevel + 3);
}

export function collect(): void {
  __collect();
  // A nearly full heap would otherwise be collected on every tick.
  collectBelow = min(COMFORTABLE_BYTES, (largestFreeBlock() * 3) >> 2);
}

export function collectUnderPressure(): void {
  if (largestFreeBlock() < collectBelow) collect();
}
