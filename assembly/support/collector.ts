// Garbage is collected only between ticks, when no function holds a reference. That is what lets
// games run without a shadow stack or write barriers.

/** What one tick can count on allocating, unless the game's live data leaves less. */
const COMFORTABLE_BYTES: i32 = 16384;

let collectBelow: i32 = COMFORTABLE_BYTES;

/** The build makes the collector's count public. Specs lack it, and are never collected unasked. */
function freeBytes(): i32 {
  const used: usize = isDefined(__allocated) ? __allocated() : 0;
  return used ? <i32>((memory.size() << 16) - __heap_base - used) : i32.MAX_VALUE;
}

export function collect(): void {
  __collect();
  // A nearly full heap would otherwise be collected on every tick.
  collectBelow = min(COMFORTABLE_BYTES, (freeBytes() >> 2) * 3);
}

export function collectUnderPressure(): void {
  if (freeBytes() < collectBelow) collect();
}
