import { Pack } from "../pack";
import { Canvas } from "./canvas";

/** Writes stretches of one row. Counts are in pixels, and callers have clipped them. */
export class Span {
  /** Copies pixels one by one; `step` is 2 to go right in the target, or -2 to go left. */
  @inline static copy(target: usize, source: usize, count: i32, step: i32): void {
    for (; count >= 8; count -= 8, source += 16, target += step * 8) {
      Span.copy4(target, source, step);
      Span.copy4(target + step * 4, source + 8, step);
    }
    if (count & 4) {
      Span.copy4(target, source, step);
      source += 8;
      target += step * 4;
    }
    if (count & 2) {
      Span.copy2(target, source, step);
      source += 4;
      target += step * 2;
    }
    if (count & 1) Canvas.put(target, Pack.u16(source));
  }

  /** Copies at least one pixel to the right, two at a time where the addresses allow it. */
  static copyLong(target: usize, source: usize, count: i32): void {
    if (((target ^ source) & 2) == 0) {
      if (target & 2) {
        Canvas.put(target, Pack.u16(source));
        target += 2;
        source += 2;
        count--;
      }
      for (; count >= 8; count -= 8, source += 16, target += 16) Span.copyAligned8(target, source);
    }
    Span.copy(target, source, count, 2);
  }

  /** Copies eight pixels between multiples of 4. */
  @inline static copyAligned8(target: usize, source: usize): void {
    Canvas.putPair(target, Pack.u32(source));
    Span.copyAligned6(target + 4, source + 4);
  }

  @inline static copyAligned6(target: usize, source: usize): void {
    Canvas.putPair(target, Pack.u32(source));
    Canvas.putPair(target + 4, Pack.u32(source + 4));
    Canvas.putPair(target + 8, Pack.u32(source + 8));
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

  @inline private static copy2(target: usize, source: usize, step: i32): void {
    Canvas.put(target, Pack.u16(source));
    Canvas.put(target + step, Pack.u16(source + 2));
  }

  @inline private static copy4(target: usize, source: usize, step: i32): void {
    Span.copy2(target, source, step);
    Span.copy2(target + step * 2, source + 4, step);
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
