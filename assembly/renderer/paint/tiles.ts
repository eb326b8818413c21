import { BitmapFormat, BitmapHeader } from "../../interface/assets";
import { Pack } from "../pack";
import { TileLayer } from "../tile-layer";
import { OWN_COLORS, paintBitmap } from "./bitmap";
import { Canvas } from "./canvas";
import { fillRectangle, Span } from "./span";

export const NO_BACKGROUND: i32 = -1;

/** Paints a tile layer, over a background colour that it lays down only where it shows. */
export function paintTileLayer(command: usize, clock: u32, background: i32): void {
  TileLayer.open(command);
  const left = Canvas.left;
  const top = Canvas.top;
  const right = Canvas.right;
  const bottom = Canvas.bottom;
  const firstColumn = TileLayer.columnAt(left);
  const endColumn = TileLayer.columnsBefore(right);
  const endRow = TileLayer.rowsBefore(bottom);
  const height = TileLayer.tileHeight;
  const x = firstColumn * TileLayer.tileWidth - TileLayer.scrollX;
  let row = TileLayer.rowAt(top);
  let y = row * height - TileLayer.scrollY;
  const covered =
    x <= left &&
    y <= top &&
    endColumn * TileLayer.tileWidth - TileLayer.scrollX >= right &&
    endRow * height - TileLayer.scrollY >= bottom;
  if (background != NO_BACKGROUND && !covered) {
    fillRectangle(left, top, right, bottom, background);
    background = NO_BACKGROUND;
  }
  for (; row < endRow; row++, y += height) {
    Canvas.clip(left, max(y, top), right, min(y + height, bottom));
    TileLayer.seek(row, firstColumn);
    paintRow(firstColumn, endColumn, x, y, clock, background);
  }
  Canvas.clip(left, top, right, bottom);
}

function paintRow(column: i32, endColumn: i32, x: i32, y: i32, clock: u32, background: i32): void {
  const width = TileLayer.tileWidth;
  const size = u32(width | (TileLayer.tileHeight << 16));
  const stride = Canvas.stride;
  const bytes = (Canvas.bottom - Canvas.top) * width * 2;
  let target = Canvas.address(x, Canvas.top);
  // Whole rows of a twin go by words if every row of the target has the same alignment.
  const lastWhole = width % 8 == 0 && stride % 4 == 0 ? Canvas.right - width : i32.MIN_VALUE;
  const twin = target & 2 ? width * TileLayer.tileHeight * 2 + 2 : 0;
  const skipped = BitmapHeader.Size + (Canvas.top - y) * width * 2 + twin;
  for (; column < endColumn; column++, x += width, target += width * 2) {
    const tile = TileLayer.tileAt(column);
    if (tile == 0) {
      if (background == NO_BACKGROUND) continue;
      fillRectangle(x, Canvas.top, x + width, Canvas.bottom, background);
      continue;
    }
    const bitmap = Pack.tileBitmap(tile, clock);
    const fitting = Pack.u32(bitmap + BitmapHeader.Width) == size;
    if (fitting && Pack.format(bitmap) == BitmapFormat.Twin && x >= Canvas.left && x <= lastWhole) {
      if (width == 16) Block.copy16(target, stride, bitmap + skipped, bytes);
      else Block.copyEights(target, stride, bitmap + skipped, bytes, width);
      continue;
    }
    if (background != NO_BACKGROUND && !(fitting && Pack.format(bitmap) < BitmapFormat.Runs)) {
      fillRectangle(x, Canvas.top, x + width, Canvas.bottom, background);
    }
    const right = Canvas.right;
    Canvas.right = min(right, x + width);
    paintBitmap(bitmap, x, y, 0, OWN_COLORS);
    Canvas.right = right;
  }
}

/** Copies whole rows of a tile, from a source that is aligned as the target is. */
class Block {
  @inline static copy16(target: usize, stride: i32, source: usize, bytes: i32): void {
    const end = source + bytes;
    if (target & 2) {
      do {
        Canvas.put(target, Pack.u16(source));
        Span.copyAligned8(target + 2, source + 2);
        Span.copyAligned6(target + 18, source + 18);
        Canvas.put(target + 30, Pack.u16(source + 30));
        target += stride;
      } while ((source += 32) != end);
    } else {
      do {
        Span.copyAligned8(target, source);
        Span.copyAligned8(target + 16, source + 16);
        target += stride;
      } while ((source += 32) != end);
    }
  }

  /** For any width that is a multiple of 8: a column of 8 pixels at a time. */
  static copyEights(target: usize, stride: i32, source: usize, bytes: i32, width: i32): void {
    for (let x = 0; x < width * 2; x += 16) {
      let to = target + x;
      let from = source + x;
      const end = from + bytes;
      if (target & 2) {
        do {
          Canvas.put(to, Pack.u16(from));
          Span.copyAligned6(to + 2, from + 2);
          Canvas.put(to + 14, Pack.u16(from + 14));
          to += stride;
        } while ((from += width * 2) != end);
      } else {
        do {
          Span.copyAligned8(to, from);
          to += stride;
        } while ((from += width * 2) != end);
      }
    }
  }
}
