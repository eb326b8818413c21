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
    if (bytes & 32) {
      Block.copyTileRow(target, source, odd);
      target += stride;
      source += 32;
    }
    for (; source != end; source += 64, target += stride) {
      Block.copyTileRow(target, source, odd);
      Block.copyTileRow((target += stride), source + 32, odd);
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

  /** Both strides are multiples of 4. */
  private static copyEven(
    target: usize,
    stride: i32,
    source: usize,
    rowBytes: i32,
    twin: i32,
    width: i32,
    rows: i32,
  ): void {
    const bytes = rows * rowBytes;
    if ((target ^ source) & 2) source += twin;
    for (let done = 0; width > 0; width -= done, target += done * 2, source += done * 2) {
      const end = source + bytes;
      if ((target | source) & 2 || width == 1) {
        // Unless both are then aligned, the pixels go singly to the end.
        done = (target ^ source) & 2 && width >= 4 ? 4 : 1;
        if (done == 1) Block.copyPixels(target, stride, source, rowBytes, end, 1);
        else Block.copyPixels(target, stride, source, rowBytes, end, 4);
        continue;
      }
      done = min(width & ~1, 16);
      // prettier-ignore
      switch (done >> 1) {
        case 1: Block.copyColumn(target, stride, source, rowBytes, end, 1); break;
        case 2: Block.copyColumn(target, stride, source, rowBytes, end, 2); break;
        case 3: Block.copyColumn(target, stride, source, rowBytes, end, 3); break;
        case 4: Block.copyColumn(target, stride, source, rowBytes, end, 4); break;
        case 5: Block.copyColumn(target, stride, source, rowBytes, end, 5); break;
        case 6: Block.copyColumn(target, stride, source, rowBytes, end, 6); break;
        case 7: Block.copyColumn(target, stride, source, rowBytes, end, 7); break;
        default: Block.copyColumn(target, stride, source, rowBytes, end, 8); break;
      }
    }
  }

  @inline private static copyColumn(
    target: usize,
    stride: i32,
    source: usize,
    rowBytes: i32,
    end: usize,
    words: i32,
  ): void {
    do {
      Block.copyWords(target, source, words);
      target += stride;
    } while ((source += rowBytes) != end);
  }

  @inline private static copyPixels(
    target: usize,
    stride: i32,
    source: usize,
    rowBytes: i32,
    end: usize,
    count: i32,
  ): void {
    do {
      Span.copy(target, source, count, 2);
      target += stride;
    } while ((source += rowBytes) != end);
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
