// A large picture that has only slid sideways, as a parallax layer does, changes nothing inside its
// stretches of one colour or of none. Its runs say where those are, without painting a pixel.

import { BitmapFormat, FILL_RUN, Run, SEGMENT_SHIFT } from "../../interface/assets";
import { DrawFlag, Op } from "../../interface/display-list";
import { CELL_SHIFT, CELL_SIDE } from "../arena";
import { List } from "../list";
import { Pack } from "../pack";
import { Runs, TRANSPARENT } from "../paint/runs";
import { firstCopy } from "../paint/sprite";
import { Screen } from "../screen";
import { CellMap, Cells } from "./cells";

const SEGMENT: i32 = 1 << SEGMENT_SHIFT;
const MANY_COLORS: i32 = -2;

/** An edge of the new picture makes this many pixels suspect on its right, and on its left. */
let toRight: i32 = 0;
let toLeft: i32 = 0;
/** The suspect cells of the strip being read. */
let cells: u64 = 0;

export class Slide {
  /** Whether a command is one whose X may differ from that of its match in the other list. */
  @inline static suits(command: usize): bool {
    if (List.op(command) != Op.Sprite || List.flags(command) & ~DrawFlag.RepeatX) return false;
    return Pack.format(List.bitmap(command)) >= BitmapFormat.FillRuns;
  }
}

/** Marks what changed, given that the picture stood `distance` pixels further right before. */
export function markSlide(command: usize, distance: i32): void {
  toRight = max(distance, 0);
  toLeft = max(-distance, 0);
  const bitmap = List.bitmap(command);
  const width = Pack.width(bitmap);
  const top = List.y(command);
  const bottom = min(top + Pack.height(bitmap), Screen.height);
  const repeats = (List.flags(command) & DrawFlag.RepeatX) != 0;
  if (max(toRight, toLeft) > SEGMENT || (repeats && width < SEGMENT)) {
    Cells.mark(CellMap.Suspect, 0, top, Screen.width, bottom);
    return;
  }
  const first = repeats ? firstCopy(List.x(command), width, -SEGMENT) : List.x(command);
  const end = repeats ? Screen.width + SEGMENT : first + 1;
  for (let y = max(top, 0); y < bottom; y++) {
    let color = TRANSPARENT;
    let x = first;
    for (; x < end; x += width) color = readRow(bitmap, y - top, x, color);
    if (color != TRANSPARENT) markEdges(x, x);
    if ((y + 1) % CELL_SIDE != 0 && y + 1 < bottom) continue;
    Cells.add(CellMap.Suspect, y >> CELL_SHIFT, cells);
    cells = 0;
  }
}

/** Marks the edges in a row of a copy at `left`, which follows `color`. Returns its last colour. */
function readRow(bitmap: usize, row: i32, left: i32, color: i32): i32 {
  const width = Pack.width(bitmap);
  const paletted = Pack.format(bitmap) == BitmapFormat.PaletteRuns;
  const end = left + min(width, Screen.width + toLeft - left + 1);
  let segment = left + (max(-toRight - 1 - left, 0) & -SEGMENT);
  let entry = Runs.entry(bitmap, Runs.segmentsAcross(width), segment - left, row);
  let x = segment;
  for (; segment < end; segment += SEGMENT, entry += 4) {
    const last = bitmap + Pack.u32(entry + 4);
    for (let run = bitmap + Pack.u32(entry); run != last;) {
      const start = segment + Pack.u8(run + Run.Start);
      const code = Pack.u8(run + Run.Length);
      if (start != x && color != TRANSPARENT) markEdges(x, x);
      const previous = start == x ? color : TRANSPARENT;
      x = start + (code & ~FILL_RUN);
      color = code >= FILL_RUN ? Pack.u16(run + Run.Size) : MANY_COLORS;
      if (color == MANY_COLORS) markEdges(start, x);
      else if (color != previous) markEdges(start, start);
      run += Runs.size(code, paletted);
    }
  }
  if (x >= end || color == TRANSPARENT) return color;
  markEdges(x, x);
  return TRANSPARENT;
}

/** There may be an edge at the left of each pixel from `first` to `last`. */
function markEdges(first: i32, last: i32): void {
  const left = max(first - toLeft, 0);
  const right = min(last + toRight, Screen.width);
  if (left < right) cells |= Cells.spanning(left, right);
}
