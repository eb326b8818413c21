// Paints what the panel shows and what it should show, a piece of a strip at a time, and hands the
// rectangles in which they differ to the window table.

import { Band, CELL_SHIFT, CELL_SIDE, SCRATCH_WORK, SCRATCH_WORK_BYTES } from "../arena";
import { paintShifted } from "../paint/paint-list";
import { Screen } from "../screen";
import { CellMap, Cells } from "./cells";
import { Windows } from "./windows";

const PIECE_BYTES: i32 = SCRATCH_WORK_BYTES / 2;
const STRIDE: i32 = PIECE_BYTES / CELL_SIDE;
const PIECE_WIDTH: i32 = STRIDE / 2;
/** Changed columns with at most this many unchanged ones between them share a rectangle. */
const WIDEST_GAP: i32 = 4;
/** A narrower piece is too cheap to be worth a probe. */
const NARROWEST_PROBE: i32 = 48;
const PROBE_GROUP: i32 = 16;

export class Comparison {
  static old: usize = 0;
  static list: usize = 0;
  /** How far the old picture is rotated along the scroll axis. */
  static shift: i32 = 0;
  /** The area of the rectangles found so far: a floor under the plan's cost. */
  static area: i32 = 0;
}

/** Compares the suspect cells that are urgent, or the others. Stops once the area passes `limit`. */
export function compareCells(urgent: bool, limit: i32): void {
  let denseAbove: u64 = 0;
  for (let strip = 0; strip < Cells.strips() && Comparison.area <= limit; strip++) {
    const urgentCells = Cells.get(CellMap.Urgent, strip);
    let cells = Cells.get(CellMap.Suspect, strip) & (urgent ? urgentCells : ~urgentCells);
    const top = strip << CELL_SHIFT;
    const rows = min(CELL_SIDE, Screen.height - top);
    let dense: u64 = 0;
    while (cells != 0) {
      const first = ctz(cells);
      const left = i32(first) << CELL_SHIFT;
      const run = i32(ctz(~(cells >> first))) << CELL_SHIFT;
      const width = min(min(run, PIECE_WIDTH), Screen.width - left);
      const piece = Cells.spanning(left, left + width);
      cells &= ~piece;
      const before = Comparison.area;
      // Below a piece that changed throughout, one changed row is taken as proof for eight.
      const worthProbing = width >= NARROWEST_PROBE && (denseAbove & piece) == piece;
      if (worthProbing && changedThroughout(left, top + rows - 1, width)) {
        addRectangle(left, top, left + width, (1 << rows) - 1);
      } else {
        comparePiece(left, top, width, rows);
      }
      if ((Comparison.area - before) * 16 >= width * rows * 15) dense |= piece;
    }
    denseAbove = dense;
  }
}

/** Returns the address of the old pixels. The new ones are PIECE_BYTES further on. */
function paintBoth(left: i32, top: i32, width: i32, rows: i32): usize {
  const shown = Band.free + SCRATCH_WORK;
  paintShifted(Comparison.old, Comparison.shift, left, top, width, rows, shown, STRIDE);
  paintShifted(Comparison.list, 0, left, top, width, rows, shown + PIECE_BYTES, STRIDE);
  if (width & 1) {
    // Pixels are compared in pairs.
    for (let row = 0, beyond = shown + width * 2; row < rows; row++, beyond += STRIDE) {
      Band.set<u16>(beyond, Band.get<u16>(beyond + PIECE_BYTES));
    }
  }
  return shown;
}

class Pair {
  /** The bits in which two old pixels differ from the new ones. */
  @inline static difference(shown: usize, wanted: usize, row: i32): u32 {
    return Band.get<u32>(shown + row * STRIDE) ^ Band.get<u32>(wanted + row * STRIDE);
  }
}

function changedThroughout(left: i32, y: i32, width: i32): bool {
  const shown = paintBoth(left, y, width, 1);
  for (let x = 0, same = 0; x < width; x += 2) {
    const pair = shown + x * 2;
    same = Pair.difference(pair, pair + PIECE_BYTES, 0) ? 0 : same + 2;
    if (same >= PROBE_GROUP) return false;
  }
  return true;
}

function comparePiece(left: i32, top: i32, width: i32, rows: i32): void {
  let shown = paintBoth(left, top, width, rows);
  let wanted = shown + PIECE_BYTES;
  for (let offset = rows * STRIDE; offset < PIECE_BYTES; offset += 4) {
    Band.set<u32>(shown + offset, Band.get<u32>(wanted + offset));
  }
  let start = 0;
  let end = 0;
  let changedRows = 0;
  for (let x = left; x < left + width; x += 2, shown += 4, wanted += 4) {
    const d0 = Pair.difference(shown, wanted, 0);
    const d1 = Pair.difference(shown, wanted, 1);
    const d2 = Pair.difference(shown, wanted, 2);
    const d3 = Pair.difference(shown, wanted, 3);
    const d4 = Pair.difference(shown, wanted, 4);
    const d5 = Pair.difference(shown, wanted, 5);
    const d6 = Pair.difference(shown, wanted, 6);
    const d7 = Pair.difference(shown, wanted, 7);
    const any = d0 | d1 | d2 | d3 | d4 | d5 | d6 | d7;
    if (any == 0) continue;
    if (changedRows != 0 && x - end > WIDEST_GAP) {
      addRectangle(start, top, end, changedRows);
      changedRows = 0;
    }
    if (changedRows == 0) start = any << 16 ? x : x + 1;
    end = any >> 16 ? x + 2 : x + 1;
    // Only the first and last changed rows matter.
    if ((changedRows & 0x81) == 0x81) continue;
    changedRows |= d0 ? 1 : d1 ? 2 : d2 ? 4 : d3 ? 8 : d4 ? 16 : d5 ? 32 : d6 ? 64 : 128;
    changedRows |= d7 ? 128 : d6 ? 64 : d5 ? 32 : d4 ? 16 : d3 ? 8 : d2 ? 4 : d1 ? 2 : 1;
  }
  if (changedRows != 0) addRectangle(start, top, end, changedRows);
}

/** Adds the rectangle from the first to the last of a strip's rows that have their bit set. */
function addRectangle(left: i32, stripTop: i32, right: i32, changedRows: i32): void {
  let top = stripTop;
  for (; (changedRows & 1) == 0; changedRows >>= 1) top++;
  let bottom = top;
  for (; changedRows != 0; changedRows >>= 1) bottom++;
  Comparison.area += (right - left) * (bottom - top);
  Windows.add(left, top, right, bottom);
}
