import { MAX_DISPLAY_LIST_BYTES } from "../interface/display-list";
import { CELL_SHIFT, LIST_INDEX_BYTES, Region } from "./arena";
import { List } from "./list";

const LAST_CELL: i32 = 63;
/** The bit above each of an entry's four 6-bit fields. */
const GUARDS: i32 = (1 << 6) | (1 << 13) | (1 << 20) | (1 << 27);
const REMAINDER_SHIFT: i32 = 28;

/** The entry for a payload, or for a command that is off the screen. It meets no rectangle. */
export const NOWHERE: i32 = LAST_CELL;
/** The entry after the last command. It meets every rectangle, so a search needs no other test. */
export const END: i32 = 0;

/**
 * The cells that each command of a list may touch. A command at offset n has entry n / 16, which
 * packs its four edges so that one subtraction compares them all with a rectangle's.
 */
export class ListIndex {
  /** The address of the entry for an offset in a list. */
  @inline static slot(list: usize, offset: i32): usize {
    return list + MAX_DISPLAY_LIST_BYTES + (offset >> 4) * 4;
  }

  @inline static get(slot: usize): i32 {
    return Region.get<i32>(slot, ListIndex.slot(List.containing(slot), 0), LIST_INDEX_BYTES);
  }

  @inline static set(slot: usize, entry: i32): void {
    Region.set<i32>(slot, entry, ListIndex.slot(List.containing(slot), 0), LIST_INDEX_BYTES);
  }

  /** The entry for a command at `offset` that covers a rectangle of pixels on the screen. */
  @inline static entry(offset: i32, left: i32, top: i32, right: i32, bottom: i32): i32 {
    return (
      ListIndex.pack(left, top, right - 1, bottom - 1) | (((offset >> 2) & 3) << REMAINDER_SHIFT)
    );
  }

  /** A rectangle of pixels on the screen, in the form that `search` takes. */
  @inline static query(left: i32, top: i32, right: i32, bottom: i32): i32 {
    return ListIndex.pack(right - 1, bottom - 1, left, top) | GUARDS;
  }

  /** The first slot from `slot` on whose entry meets the query. */
  @inline static search(slot: usize, query: i32): usize {
    for (; ; slot += 16) {
      if (ListIndex.meets(ListIndex.get(slot), query)) break;
      if (ListIndex.meets(ListIndex.get(slot + 4), query)) return slot + 4;
      if (ListIndex.meets(ListIndex.get(slot + 8), query)) return slot + 8;
      if (ListIndex.meets(ListIndex.get(slot + 12), query)) return slot + 12;
    }
    return slot;
  }

  @inline private static meets(entry: i32, query: i32): bool {
    return ((query - entry) & GUARDS) == GUARDS;
  }

  @inline static command(list: usize, slot: usize, entry: i32): usize {
    return list + (slot - ListIndex.slot(list, 0) + (entry >> REMAINDER_SHIFT)) * 4;
  }

  @inline static left(entry: i32): i32 {
    return (entry & LAST_CELL) << CELL_SHIFT;
  }

  @inline static top(entry: i32): i32 {
    return ((entry >> 7) & LAST_CELL) << CELL_SHIFT;
  }

  @inline static right(entry: i32): i32 {
    return ((~(entry >> 14) & LAST_CELL) + 1) << CELL_SHIFT;
  }

  @inline static bottom(entry: i32): i32 {
    return ((~(entry >> 21) & LAST_CELL) + 1) << CELL_SHIFT;
  }

  @inline private static pack(x: i32, y: i32, negatedX: i32, negatedY: i32): i32 {
    const plain = (x >> CELL_SHIFT) | ((y >> CELL_SHIFT) << 7);
    const negated = (negatedX >> CELL_SHIFT) | ((negatedY >> CELL_SHIFT) << 7);
    return plain | ((negated ^ (LAST_CELL | (LAST_CELL << 7))) << 14);
  }
}
