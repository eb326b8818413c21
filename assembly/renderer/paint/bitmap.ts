import {
  BitmapFormat,
  BitmapHeader,
  FILL_RUN,
  MAX_COPY_RUN,
  Run,
  SEGMENT_SHIFT,
} from "../../interface/assets";
import { DrawFlag } from "../../interface/display-list";
import { Pack } from "../pack";
import { Block } from "./block";
import { Canvas } from "./canvas";
import { Runs } from "./runs";
import { fillRectangle, Span } from "./span";

const SEGMENT: i32 = 1 << SEGMENT_SHIFT;
export const OWN_COLORS: i32 = -1;

/** The part of the bitmap being painted that is on the canvas, in the bitmap's own pixels. */
let from: i32 = 0;
let to: i32 = 0;
let firstRow: i32 = 0;
let rows: i32 = 0;

/** Paints a bitmap with DrawFlag flips, in OWN_COLORS or as a silhouette of one colour. */
export function paintBitmap(bitmap: usize, x: i32, y: i32, flags: i32, color: i32): void {
  const width = Pack.width(bitmap);
  const height = Pack.height(bitmap);
  const left = max(x, Canvas.left);
  const top = max(y, Canvas.top);
  const right = min(x + width, Canvas.right);
  const bottom = min(y + height, Canvas.bottom);
  if (left >= right || top >= bottom) return;
  const format = Pack.format(bitmap);
  if (format == BitmapFormat.Flat && color == OWN_COLORS) {
    color = Pack.u16(bitmap + BitmapHeader.Size);
  }
  if (format < BitmapFormat.Runs && color != OWN_COLORS) {
    fillRectangle(left, top, right, bottom, color);
    return;
  }

  const flipX = (flags & DrawFlag.FlipX) != 0;
  const flipY = (flags & DrawFlag.FlipY) != 0;
  from = flipX ? x + width - right : left - x;
  to = from + right - left;
  firstRow = flipY ? y + height - bottom : top - y;
  rows = bottom - top;
  // Where the first row's pixel 0 goes, even if it is clipped.
  const target = Canvas.address(flipX ? x + width - 1 : x, flipY ? bottom - 1 : top);
  const stride = flipY ? -Canvas.stride : Canvas.stride;
  if (format < BitmapFormat.Runs) paintSolid(bitmap, target, stride, flipX);
  else paintRuns(bitmap, target, stride, flipX ? -2 : 2, color);
}

function paintSolid(bitmap: usize, target: usize, stride: i32, flipX: bool): void {
  const rowBytes = Pack.width(bitmap) * 2;
  const count = to - from;
  let source = bitmap + BitmapHeader.Size + firstRow * rowBytes + from * 2;
  if (!flipX) {
    Block.copy(target + from * 2, stride, source, rowBytes, Pack.twin(bitmap), count, rows);
    return;
  }
  target -= from * 2;
  for (let left = rows; left > 0; left--, source += rowBytes, target += stride) {
    for (let x = 0; x < count; x += MAX_COPY_RUN) {
      copyRun(target - x * 2, source + x * 2, min(count - x, MAX_COPY_RUN), -2);
    }
  }
}

function paintRuns(bitmap: usize, target: usize, stride: i32, step: i32, color: i32): void {
  const across = Runs.segmentsAcross(Pack.width(bitmap));
  const palette = Runs.palette(bitmap);
  const left = from;
  const right = to;
  let rowEntry = Runs.entry(bitmap, across, left, firstRow);
  for (let row = rows; row > 0; row--, rowEntry += across * 4, target += stride) {
    for (let x = left & -SEGMENT, entry = rowEntry; x < right; x += SEGMENT, entry += 4) {
      const end = bitmap + Pack.u32(entry + 4);
      for (let run = bitmap + Pack.u32(entry); run != end;) {
        const start = x + Pack.u8(run + Run.Start);
        if (start >= right) break;
        const code = Pack.u8(run + Run.Length);
        const pixels = run + Run.Size;
        run += Runs.size(code, palette != 0);
        const first = max(start, left);
        const count = min(start + (code & ~FILL_RUN), right) - first;
        if (count <= 0) continue;
        const at = target + first * step;
        if (color != OWN_COLORS) fillRun(at, count, step, color);
        else if (code >= FILL_RUN) fillRun(at, count, step, Pack.u16(pixels));
        else if (palette) Span.lookUp(at, pixels + first - start, count, step, palette);
        else copyRun(at, pixels + (first - start) * 2, count, step);
      }
    }
  }
}

function copyRun(target: usize, source: usize, count: i32, step: i32): void {
  if (step > 0) copyRightward(target, source, count);
  else Span.copy(target, source, count, -2);
}

function copyRightward(target: usize, source: usize, count: i32): void {
  Span.copy(target, source, count, 2);
}

function fillRun(target: usize, count: i32, step: i32, color: i32): void {
  Span.fill(step > 0 ? target : target - (count - 1) * 2, count, color);
}
