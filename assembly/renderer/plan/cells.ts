import { Band, CELL_MAP_BYTES, CELL_SHIFT, Region, SCRATCH_CELLS } from "../arena";
import { Box } from "../box";
import { ListIndex, NOWHERE } from "../list-index";
import { Screen } from "../screen";

/** The two maps of cells, with a bit for each. */
export const enum CellMap {
  /** Where the picture may have changed. */
  Suspect,
  /** What must be mended first after a scroll. */
  Urgent,
}

export class Cells {
  @inline static strips(): i32 {
    return ((Screen.height - 1) >> CELL_SHIFT) + 1;
  }

  @inline static get(map: CellMap, strip: i32): u64 {
    const start = Band.free + SCRATCH_CELLS + map * CELL_MAP_BYTES;
    return Region.get<u64>(start + strip * 8, start, CELL_MAP_BYTES);
  }

  @inline static set(map: CellMap, strip: i32, cells: u64): void {
    const start = Band.free + SCRATCH_CELLS + map * CELL_MAP_BYTES;
    Region.set<u64>(start + strip * 8, cells, start, CELL_MAP_BYTES);
  }

  /** The cells of a strip that hold any of the pixels from `left` up to `right`. */
  @inline static spanning(left: i32, right: i32): u64 {
    return (u64(2) << ((right - 1) >> CELL_SHIFT)) - (u64(1) << (left >> CELL_SHIFT));
  }

  /** A strip's suspect cells that are also in `map`. */
  @inline static suspect(map: CellMap, strip: i32): u64 {
    return Cells.get(CellMap.Suspect, strip) & Cells.get(map, strip);
  }

  @inline static add(map: CellMap, strip: i32, cells: u64): void {
    Cells.set(map, strip, Cells.get(map, strip) | cells);
  }

  /** The area of all suspect cells. */
  static suspectArea(): i32 {
    let count: u64 = 0;
    for (let strip = Cells.strips() - 1; strip >= 0; strip--) {
      const cells = Cells.get(CellMap.Suspect, strip);
      if (cells != 0) count += popcnt(cells);
    }
    return i32(count) << (2 * CELL_SHIFT);
  }

  @inline static acquit(strip: i32, cells: u64): void {
    Cells.set(CellMap.Suspect, strip, Cells.get(CellMap.Suspect, strip) & ~cells);
  }

  static clear(map: CellMap): void {
    for (let strip = Cells.strips() - 1; strip >= 0; strip--) Cells.set(map, strip, 0);
  }

  /** Marks the cells under a rectangle of pixels, which may reach off the screen. */
  static mark(map: CellMap, left: i32, top: i32, right: i32, bottom: i32): void {
    Box.set(left, top, right, bottom);
    if (!Box.clip()) return;
    const cells = Cells.spanning(Box.left, Box.right);
    const last = (Box.bottom - 1) >> CELL_SHIFT;
    for (let strip = Box.top >> CELL_SHIFT; strip <= last; strip++) Cells.add(map, strip, cells);
  }

  /** Marks the cells of a list index entry, moved left and up. */
  static markEntry(map: CellMap, entry: i32, dx: i32, dy: i32): void {
    if (entry == NOWHERE) return;
    const left = ListIndex.left(entry) - dx;
    const top = ListIndex.top(entry) - dy;
    Cells.mark(map, left, top, ListIndex.right(entry) - dx, ListIndex.bottom(entry) - dy);
  }
}
