// The renderer's whole memory. Nothing checks an access when the renderer runs for real; in a build
// with assertions, each one is held to the region that it is meant for.

import { MAX_DISPLAY_LIST_BYTES } from "../interface/display-list";
import { BAND_BYTES, MAX_SCREEN_SIDE, Step } from "../interface/renderer";

/** Damage is tracked in cells of 8×8 pixels. A row of cells is a strip, and fits in a u64. */
export const CELL_SHIFT: i32 = 3;
export const CELL_SIDE: i32 = 1 << CELL_SHIFT;
export const CELL_MAP_BYTES: i32 = (MAX_SCREEN_SIDE >> CELL_SHIFT) * 8;

export const MAX_WINDOWS: i32 = 200;
export const WINDOW_BYTES: i32 = 8;
export const WINDOW_TABLE_BYTES: i32 = MAX_WINDOWS * WINDOW_BYTES;

/** A display list is followed by its index, which has a u32 for each 16 bytes and one for the end. */
export const LIST_INDEX_BYTES: i32 = MAX_DISPLAY_LIST_BYTES / 4 + 4;
export const LIST_SLOT_BYTES: i32 = MAX_DISPLAY_LIST_BYTES + LIST_INDEX_BYTES;

export const BANDS: usize = 0;
export const LISTS: usize = BANDS + 2 * BAND_BYTES;
export const CHOSEN_WINDOWS: usize = LISTS + 2 * LIST_SLOT_BYTES;
export const STEP: usize = CHOSEN_WINDOWS + WINDOW_TABLE_BYTES;
export const ARENA_END: usize = STEP + Step.Size;

/** The planner works in the band that is not on the bus. These are offsets into it. */
export const SCRATCH_WINDOWS: i32 = 0;
export const SCRATCH_CELLS: i32 = SCRATCH_WINDOWS + WINDOW_TABLE_BYTES;
/** First the list diff's hash table, then the pixels being compared. */
export const SCRATCH_WORK: i32 = SCRATCH_CELLS + 2 * CELL_MAP_BYTES;
export const SCRATCH_WORK_BYTES: i32 = BAND_BYTES - SCRATCH_WORK;

export class Region {
  /** `load`, of an aligned value within `length` bytes from `start`. */
  @inline static get<T>(address: usize, start: usize, length: usize): T {
    if (!ASC_NO_ASSERT) assert(Region.holds<T>(address, start, length));
    return load<T>(address);
  }

  /** `store`, of an aligned value within `length` bytes from `start`. */
  @inline static set<T>(address: usize, value: T, start: usize, length: usize): void {
    if (!ASC_NO_ASSERT) assert(Region.holds<T>(address, start, length));
    store<T>(address, value);
  }

  @inline static holds<T>(address: usize, start: usize, length: usize): bool {
    const offset = address - start;
    return address % sizeof<T>() == 0 && offset < length && sizeof<T>() <= length - offset;
  }
}

/** The two bands, which are filled in turn. */
export class Band {
  /** The one that the host has finished with. */
  static free: usize = BANDS;

  /** Hands the free band to the host. */
  @inline static swap(): void {
    Band.free = 2 * BANDS + BAND_BYTES - Band.free;
  }

  @inline static get<T>(address: usize): T {
    return Region.get<T>(address, Band.free, BAND_BYTES);
  }

  @inline static set<T>(address: usize, value: T): void {
    Region.set<T>(address, value, Band.free, BAND_BYTES);
  }
}
