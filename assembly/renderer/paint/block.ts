// Copies rectangles of opaque pixels. A rectangle is cut into columns of a few fixed widths, so
// that the loop over each one's rows has no decision in it.

import { Pack } from "../pack";
import { Canvas } from "./canvas";
import { Span } from "./span";

/** A column's width, and how it is copied. The words need aligned addresses. */
const enum Column {
  Words16,
  Words8,
  Words4,
  Words2,
  Pixels4,
  Pixels1,
}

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
      Span.copyAligned8(target + 2, source + 2);
      Span.copyAligned4(target + 18, source + 18);
      Canvas.putPair(target + 26, Pack.u32(source + 26));
      Canvas.put(target + 30, Pack.u16(source + 30));
    } else {
      Span.copyAligned8(target, source);
      Span.copyAligned8(target + 16, source + 16);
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
    if ((target ^ source) & 2) {
      for (; width >= 4; width -= 4, target += 8, source += 8) {
        Block.column(target, stride, source, rowBytes, bytes, Column.Pixels4);
      }
    } else {
      if (target & 2) {
        Block.column(target, stride, source, rowBytes, bytes, Column.Pixels1);
        target += 2;
        source += 2;
        width--;
      }
      for (; width >= 16; width -= 16, target += 32, source += 32) {
        Block.column(target, stride, source, rowBytes, bytes, Column.Words16);
      }
      if (width & 8) Block.column(target, stride, source, rowBytes, bytes, Column.Words8);
      let done = (width & 8) * 2;
      if (width & 4)
        Block.column(target + done, stride, source + done, rowBytes, bytes, Column.Words4);
      done = (width & 12) * 2;
      if (width & 2)
        Block.column(target + done, stride, source + done, rowBytes, bytes, Column.Words2);
      target += (width & 14) * 2;
      source += (width & 14) * 2;
      width &= 1;
    }
    for (; width > 0; width--, target += 2, source += 2) {
      Block.column(target, stride, source, rowBytes, bytes, Column.Pixels1);
    }
  }

  @inline private static column(
    target: usize,
    stride: i32,
    source: usize,
    rowBytes: i32,
    bytes: i32,
    kind: Column,
  ): void {
    const end = source + bytes;
    do {
      if (kind == Column.Words16) Block.copyTileRow(target, source, false);
      else if (kind == Column.Words8) Span.copyAligned8(target, source);
      else if (kind == Column.Words4) Span.copyAligned4(target, source);
      else if (kind == Column.Words2) Canvas.putPair(target, Pack.u32(source));
      else if (kind == Column.Pixels4) Span.copy4(target, source, 2);
      else Canvas.put(target, Pack.u16(source));
      target += stride;
    } while ((source += rowBytes) != end);
  }
}
