// The usual sprite, and the usual tile with holes: plain runs, one segment wide, clipped at neither
// side. It has loops of its own, which decide nothing.

import { BitmapFormat, Run, SEGMENT_SHIFT } from "../../interface/assets";
import { Pack } from "../pack";
import { Canvas } from "./canvas";
import { Runs } from "./runs";
import { Span } from "./span";

export class PlainRuns {
  /** Paints the bitmap if it is of this kind, and tells whether it was. */
  @inline static tryPaint(bitmap: usize, x: i32, y: i32, flipX: bool): bool {
    if (Pack.format(bitmap) != BitmapFormat.Runs) return false;
    const width = Pack.width(bitmap);
    if (width > 1 << SEGMENT_SHIFT) return false;
    if (x < Canvas.left) return false;
    if (x + width > Canvas.right) return false;
    const top = max(y, Canvas.top);
    const rows = min(y + Pack.height(bitmap), Canvas.bottom) - top;
    if (rows <= 0) return true;
    const entry = Runs.entry(bitmap, 1, 0, top - y);
    if (flipX) paintLeftward(bitmap, entry, rows, Canvas.address(x + width - 1, top));
    else paintRightward(bitmap, entry, rows, Canvas.address(x, top));
    return true;
  }
}

function paintRightward(bitmap: usize, entry: usize, rows: i32, target: usize): void {
  inline.always(paintRows(bitmap, entry, rows, target, 2));
}

function paintLeftward(bitmap: usize, entry: usize, rows: i32, target: usize): void {
  inline.always(paintRows(bitmap, entry, rows, target, -2));
}

function paintRows(bitmap: usize, entry: usize, rows: i32, target: usize, step: i32): void {
  const stride = Canvas.stride;
  let run = bitmap + Pack.u32(entry);
  for (const last = entry + rows * 4; entry != last; target += stride) {
    for (const end = bitmap + Pack.u32((entry += 4)); run != end;) {
      const length = Pack.u8(run + Run.Length);
      Span.copy(target + Pack.u8(run + Run.Start) * step, run + Run.Size, length, step);
      run += Run.Size + length * 2;
    }
  }
}
