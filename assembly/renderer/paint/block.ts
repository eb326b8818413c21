// Copies rectangles of opaque pixels. A rectangle is cut into columns of at most 16 pixels, and each
// width has a loop of its own with no decision in it.

import { Pack } from "../pack";
import { Canvas } from "./canvas";
import { Span } from "./span";

export class Block {
  /**
   * Copies at least one row of at least one pixel. `twin` is the distance to a second copy of the
   * source that has the other alignment, or 0.
   */
  @inline static copy(
    target: usize,
    stride: i32,
    source: usize,
    rowBytes: i32,
    twin: i32,
    width: i32,
    rows: i32,
  ): void {
    if ((stride | rowBytes) & 2) {
      // Alignment alternates from row to row, so the odd rows go as a block of their own.
      if (rows > 1) {
        Block.copyEven(
          target + stride,
          stride * 2,
          source + rowBytes,
          rowBytes * 2,
          twin,
          width,
          rows >> 1,
        );
      }
      stride *= 2;
      rowBytes *= 2;
      rows = (rows + 1) >> 1;
    }
    Block.copyEven(target, stride, source, rowBytes, twin, width, rows);
  }

  /** Copies whole rows of a tile 16 pixels wide, to a target that is a multiple of 4 or `odd`. */
  @inline static copyTile(target: usize, stride: i32, source: usize, bytes: i32, odd: bool): void {
    const end = source + bytes;
    for (const fours = source + (bytes & 96); source != fours; source += 32, target += stride) {
      Block.copyTileRow(target, source, odd);
    }
    for (; source != end; source += 128, target += stride) {
      Block.copyTileRow(target, source, odd);
      Block.copyTileRow((target += stride), source + 32, odd);
      Block.copyTileRow((target += stride), source + 64, odd);
      Block.copyTileRow((target += stride), source + 96, odd);
    }
  }

  @inline private static copyTileRow(target: usize, source: usize, odd: bool): void {
    if (odd) {
      Canvas.put(target, Pack.u16(source));
      Block.copyWords(target + 2, source + 2, 7);
      Canvas.put(target + 30, Pack.u16(source + 30));
    } else {
      Block.copyWords(target, source, 8);
    }
  }

  /** Both strides are multiples of 4. Made by a helper, the loops would be merged back into one. */
  // prettier-ignore
  private static copyEven(
    target: usize, stride: i32, source: usize, step: i32, twin: i32, width: i32, rows: i32,
  ): void {
    if ((target ^ source) & 2) source += twin;
    for (let done = 0; width > 0; width -= done, target += done * 2, source += done * 2) {
      const end = source + rows * step;
      let to = target;
      let from = source;
      if ((target | source) & 2 || width == 1) {
        // One pixel aligns both addresses, or else nothing will.
        done = (target ^ source) & 2 && width >= 4 ? 4 : 1;
        if (done == 1) do Span.copy(to, from, 1, 2); while (to += stride, (from += step) != end);
        else do Span.copy(to, from, 4, 2); while (to += stride, (from += step) != end);
        continue;
      }
      done = min(width & ~1, 16);
      switch (done >> 1) {
        case 1: do Block.copyWords(to, from, 1); while (to += stride, (from += step) != end); break;
        case 2: do Block.copyWords(to, from, 2); while (to += stride, (from += step) != end); break;
        case 3: do Block.copyWords(to, from, 3); while (to += stride, (from += step) != end); break;
        case 4: do Block.copyWords(to, from, 4); while (to += stride, (from += step) != end); break;
        case 5: do Block.copyWords(to, from, 5); while (to += stride, (from += step) != end); break;
        case 6: do Block.copyWords(to, from, 6); while (to += stride, (from += step) != end); break;
        case 7: do Block.copyWords(to, from, 7); while (to += stride, (from += step) != end); break;
        default: do Block.copyWords(to, from, 8); while (to += stride, (from += step) != end); break;
      }
    }
  }

  /** `words` is a constant from 1 to 8, so that the tests vanish. */
  @inline private static copyWords(target: usize, source: usize, words: i32): void {
    Canvas.putPair(target, Pack.u32(source));
    if (words > 1) Canvas.putPair(target + 4, Pack.u32(source + 4));
    if (words > 2) Canvas.putPair(target + 8, Pack.u32(source + 8));
    if (words > 3) Canvas.putPair(target + 12, Pack.u32(source + 12));
    if (words > 4) Canvas.putPair(target + 16, Pack.u32(source + 16));
    if (words > 5) Canvas.putPair(target + 20, Pack.u32(source + 20));
    if (words > 6) Canvas.putPair(target + 24, Pack.u32(source + 24));
    if (words > 7) Canvas.putPair(target + 28, Pack.u32(source + 28));
  }
}
