import { MAX_COPY_RUN } from "../../interface/assets";
import { Pack } from "../pack";
import { Canvas } from "./canvas";

/** Writes stretches of one row. Counts are in pixels, and callers have clipped them. */
export class Span {
  /** Copies up to MAX_COPY_RUN pixels; `step` is 2 to go right in the target, or -2 to go left. */
  @inline static copy(target: usize, source: usize, count: i32, step: i32): void {
    // A jump into the middle of sixteen copies: short runs are the rule, and a loop would double their cost.
    assert(count <= MAX_COPY_RUN);
    /* eslint-disable no-fallthrough */
    // prettier-ignore
    switch (count) {
      case 16: Span.copyNth(target, source, 15, step);
      case 15: Span.copyNth(target, source, 14, step);
      case 14: Span.copyNth(target, source, 13, step);
      case 13: Span.copyNth(target, source, 12, step);
      case 12: Span.copyNth(target, source, 11, step);
      case 11: Span.copyNth(target, source, 10, step);
      case 10: Span.copyNth(target, source, 9, step);
      case 9: Span.copyNth(target, source, 8, step);
      case 8: Span.copyNth(target, source, 7, step);
      case 7: Span.copyNth(target, source, 6, step);
      case 6: Span.copyNth(target, source, 5, step);
      case 5: Span.copyNth(target, source, 4, step);
      case 4: Span.copyNth(target, source, 3, step);
      case 3: Span.copyNth(target, source, 2, step);
      case 2: Span.copyNth(target, source, 1, step);
      case 1: Span.copyNth(target, source, 0, step);
    }
    /* eslint-enable no-fallthrough */
  }

  /** Like `copy`, from bytes that index a palette. */
  @inline static lookUp(target: usize, source: usize, count: i32, step: i32, palette: usize): void {
    for (; count >= 4; count -= 4, source += 4, target += step * 4) {
      Canvas.put(target, Pack.u16(palette + Pack.u8(source) * 2));
      Canvas.put(target + step, Pack.u16(palette + Pack.u8(source + 1) * 2));
      Canvas.put(target + step * 2, Pack.u16(palette + Pack.u8(source + 2) * 2));
      Canvas.put(target + step * 3, Pack.u16(palette + Pack.u8(source + 3) * 2));
    }
    for (; count > 0; count--, source++, target += step) {
      Canvas.put(target, Pack.u16(palette + Pack.u8(source) * 2));
    }
  }

  /** Sets at least one pixel to a colour. */
  @inline static fill(target: usize, count: i32, color: i32): void {
    const pair = color | (color << 16);
    if (target & 2) {
      Canvas.put(target, color);
      target += 2;
      count--;
    }
    for (const end = target + (count & ~15) * 2; target != end; target += 32) {
      Span.fillAligned8(target, pair);
      Span.fillAligned8(target + 16, pair);
    }
    if (count & 8) {
      Span.fillAligned8(target, pair);
      target += 16;
    }
    for (const end = target + (count & 6) * 2; target != end; target += 4) {
      Canvas.putPair(target, pair);
    }
    if (count & 1) Canvas.put(target, color);
  }

  @inline private static fillAligned8(target: usize, pair: u32): void {
    Canvas.putPair(target, pair);
    Canvas.putPair(target + 4, pair);
    Canvas.putPair(target + 8, pair);
    Canvas.putPair(target + 12, pair);
  }

  @inline private static copyNth(target: usize, source: usize, n: i32, step: i32): void {
    Canvas.put(target + n * step, Pack.u16(source + n * 2));
  }
}

/** Fills the part of a rectangle that is on the canvas, with a colour in the panel's order. */
export function fillRectangle(left: i32, top: i32, right: i32, bottom: i32, color: i32): void {
  left = max(left, Canvas.left);
  top = max(top, Canvas.top);
  const width = min(right, Canvas.right) - left;
  if (width <= 0) return;
  const stride = Canvas.stride;
  let target = Canvas.address(left, top);
  for (let rows = min(bottom, Canvas.bottom) - top; rows > 0; rows--, target += stride) {
    Span.fill(target, width, color);
  }
}
