// Paints what the panel shows and what it should show, a piece of a strip at a time, and hands the
// rectangles in which they differ to the window table.

import { Band, CELL_SHIFT, CELL_SIDE, SCRATCH_WORK, SCRATCH_WORK_BYTES } from "../arena";
import { paintShifted } from "../paint/paint-list";
import { Screen } from "../screen";
import { CellMap, Cells } from "./cells";
import { TALLEST_PIECE, Windows } from "./windows";

const PIECE_BYTES: i32 = SCRATCH_WORK_BYTES / 2;
/** A piece is one wide strip, or up to three narrow ones: each painting has a cost to start. */
const WIDE_STRIDE: i32 = PIECE_BYTES / CELL_SIDE;
const NARROW_STRIDE: i32 = PIECE_BYTES / TALLEST_PIECE;
/** Changed columns with at most this many unchanged ones between them share a rectangle. */
const WIDEST_GAP: i32 = 4;
/** A row has changed throughout unless this many pixels side by side are the same. */
const PROBE_GROUP: i32 = 16;

export class Comparison {
  static old: usize = 0;
  static list: usize = 0;
  /** How far the old picture is rotated along the scroll axis. */
  static shift: i32 = 0;
  /** The area of the rectangles found so far: a floor under the plan's cost. */
  static area: i32 = 0;
}

/** Compares and clears the suspect cells that are urgent, or all. Stops once the area passes `limit`. */
export function compareCells(map: CellMap, limit: i32): void {
  let denseAbove: u64 = 0;
  for (let strip = 0; strip < Cells.strips() && Comparison.area <= limit; strip++) {
    const top = strip << CELL_SHIFT;
    let dense: u64 = 0;
    for (let cells: u64; (cells = Cells.suspect(map, strip)) != 0;) {
      const first = ctz(cells);
      const left = i32(first) << CELL_SHIFT;
      const run = i32(ctz(~(cells >> first))) << CELL_SHIFT;
      const width = min(min(run, WIDE_STRIDE / 2), Screen.width - left);
      const piece = Cells.spanning(left, left + width);
      Cells.acquit(strip, piece);
      if (run <= NARROW_STRIDE / 2) compareNarrow(map, piece, left, top, width);
      else if (compareWide(left, top, width, (denseAbove & piece) == piece)) dense |= piece;
    }
    denseAbove = dense;
  }
}

function compareNarrow(map: CellMap, piece: u64, left: i32, top: i32, width: i32): void {
  const lowest = min(top + TALLEST_PIECE, Screen.height);
  let bottom = top + CELL_SIDE;
  for (; bottom < lowest; bottom += CELL_SIDE) {
    if ((Cells.suspect(map, bottom >> CELL_SHIFT) & piece) != piece) break;
    Cells.acquit(bottom >> CELL_SHIFT, piece);
  }
  let shown = paintBoth(left, top, width, min(bottom, lowest) - top, NARROW_STRIDE);
  for (; top < bottom; top += CELL_SIDE, shown += CELL_SIDE * NARROW_STRIDE) {
    inline.always(compareStrip(shown, NARROW_STRIDE, left, top, width));
  }
}

/** Tells whether the piece has changed throughout. */
function compareWide(left: i32, top: i32, width: i32, belowDense: bool): bool {
  const rows = min(CELL_SIDE, Screen.height - top);
  // Below a piece that changed throughout, one changed row is taken as proof for eight.
  if (belowDense && changedThroughout(left, top + rows - 1, width)) {
    addRectangle(left, top, left + width, (1 << rows) - 1);
    return true;
  }
  const before = Comparison.area;
  const shown = paintBoth(left, top, width, rows, WIDE_STRIDE);
  inline.always(compareStrip(shown, WIDE_STRIDE, left, top, width));
  return (Comparison.area - before) * 16 >= width * rows * 15;
}

/** Returns the address of the old pixels. The new ones are PIECE_BYTES further on. */
function paintBoth(left: i32, top: i32, width: i32, rows: i32, stride: i32): usize {
  const shown = Band.free + SCRATCH_WORK;
  paintShifted(Comparison.old, Comparison.shift, left, top, width, rows, shown, stride);
  paintShifted(Comparison.list, 0, left, top, width, rows, shown + PIECE_BYTES, stride);
  // Whole strips are compared, two pixels at a time: what is off the screen must be equal.
  for (let row = 0; width & 1 && row < rows; row++) equalize(shown + row * stride + width * 2, 1);
  for (let row = rows; top + rows == Screen.height && (top + row) % CELL_SIDE != 0; row++) {
    equalize(shown + row * stride, width + (width & 1));
  }
  return shown;
}

function equalize(shown: usize, count: i32): void {
  for (; count > 0; count--, shown += 2) Band.set<u16>(shown, Band.get<u16>(shown + PIECE_BYTES));
}

class Pair {
  /** The bits in which two old pixels differ from the new ones. */
  @inline static difference(shown: usize, wanted: usize, offset: i32): u32 {
    return Band.get<u32>(shown + offset) ^ Band.get<u32>(wanted + offset);
  }
}

function changedThroughout(left: i32, y: i32, width: i32): bool {
  const shown = paintBoth(left, y, width, 1, WIDE_STRIDE);
  for (let x = 0; x + PROBE_GROUP <= width; x += PROBE_GROUP) {
    let offset = x * 2;
    while (!Pair.difference(shown, shown + PIECE_BYTES, offset)) {
      if ((offset += 4) == (x + PROBE_GROUP) * 2) return false;
    }
  }
  return true;
}

function compareStrip(shown: usize, stride: i32, left: i32, top: i32, width: i32): void {
  let wanted = shown + PIECE_BYTES;
  let start = 0;
  let end = 0;
  let changedRows = 0;
  for (let x = left; x < left + width; x += 2, shown += 4, wanted += 4) {
    const d0 = Pair.difference(shown, wanted, 0);
    const d1 = Pair.difference(shown, wanted, stride);
    const d2 = Pair.difference(shown, wanted, stride * 2);
    const d3 = Pair.difference(shown, wanted, stride * 3);
    const d4 = Pair.difference(shown, wanted, stride * 4);
    const d5 = Pair.difference(shown, wanted, stride * 5);
    const d6 = Pair.difference(shown, wanted, stride * 6);
    const d7 = Pair.difference(shown, wanted, stride * 7);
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
