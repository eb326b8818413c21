import { BitmapFormat, BitmapHeader, TileRecord } from "../../interface/assets";
import { Pack } from "../pack";
import { TileLayer } from "../tile-layer";
import { OWN_COLORS, paintBitmap } from "./bitmap";
import { Block } from "./block";
import { Canvas } from "./canvas";
import { PlainRuns } from "./plain-runs";
import { fillRectangle } from "./span";

export const NO_BACKGROUND: i32 = -1;
/** The usual width of a tile, which has loops of its own. */
const QUICK_WIDTH: i32 = 16;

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
  // Whole rows go by words if every row of the target has the same alignment.
  const quick = width == QUICK_WIDTH && Canvas.stride % 4 == 0;
  const endWhole = min(endColumn, column + (Canvas.right - x) / QUICK_WIDTH);
  for (; column < endColumn; column++, x += width) {
    if (quick && x >= Canvas.left && column < endWhole) {
      const target = Canvas.address(x, Canvas.top);
      const skipEmpty = background == NO_BACKGROUND;
      const reached =
        target & 2
          ? copyOddTiles(column, endWhole, target, y, skipEmpty)
          : copyEvenTiles(column, endWhole, target, y, skipEmpty);
      x += (reached - column) * QUICK_WIDTH;
      if ((column = reached) == endColumn) return;
    }
    const tile = TileLayer.tileAt(column);
    if (tile != 0) paintTile(Pack.tileBitmap(tile, clock), x, y, background);
    else if (background != NO_BACKGROUND)
      fillRectangle(x, Canvas.top, x + width, Canvas.bottom, background);
  }
}

function paintTile(bitmap: usize, x: i32, y: i32, background: i32): void {
  const width = TileLayer.tileWidth;
  const right = Canvas.right;
  const fitting = Pack.width(bitmap) == width && Pack.height(bitmap) == TileLayer.tileHeight;
  const format = Pack.format(bitmap);
  if (fitting && (format == BitmapFormat.Twin || format == BitmapFormat.Solid)) {
    const left = max(x, Canvas.left);
    const source = bitmap + BitmapHeader.Size + ((Canvas.top - y) * width + left - x) * 2;
    const target = Canvas.address(left, Canvas.top);
    const count = min(x + width, right) - left;
    const rows = Canvas.bottom - Canvas.top;
    Block.copy(target, Canvas.stride, source, width * 2, Pack.twin(bitmap), count, rows);
    return;
  }
  if (background != NO_BACKGROUND && !(fitting && format == BitmapFormat.Flat)) {
    fillRectangle(x, Canvas.top, x + width, Canvas.bottom, background);
  }
  if (fitting) {
    if (PlainRuns.tryPaint(bitmap, x, y, false)) return;
  }
  Canvas.right = min(right, x + width);
  paintBitmap(bitmap, x, y, 0, OWN_COLORS);
  Canvas.right = right;
}

function copyEvenTiles(column: i32, end: i32, target: usize, y: i32, skipEmpty: bool): i32 {
  return inline.always(copyTiles(column, end, target, y, skipEmpty, false));
}

function copyOddTiles(column: i32, end: i32, target: usize, y: i32, skipEmpty: bool): i32 {
  return inline.always(copyTiles(column, end, target, y, skipEmpty, true));
}

/** Copies tiles for as long as they are still twins of the cell's size. Returns the next column. */
function copyTiles(column: i32, end: i32, target: usize, y: i32, skipEmpty: bool, odd: bool): i32 {
  const rowBytes = QUICK_WIDTH * 2;
  const size = u32(QUICK_WIDTH | (TileLayer.tileHeight << 16));
  const twin = odd ? TileLayer.tileHeight * rowBytes + 2 : 0;
  const skipped = BitmapHeader.Size + twin + (Canvas.top - y) * rowBytes;
  const bytes = (Canvas.bottom - Canvas.top) * rowBytes;
  const stride = Canvas.stride;
  const pack = Pack.start;
  const tiles = Pack.tiles;
  for (let stop: i32; (stop = min(TileLayer.endOfStretch(column), end)) > column; column = stop) {
    let cell = TileLayer.cell(column);
    for (const last = cell + (stop - column) * 2; cell != last; cell += 2, target += rowBytes) {
      const record = tiles + Pack.u16(cell) * TileRecord.Size;
      if (Pack.u16(record + TileRecord.FrameCount) == 1) {
        const bitmap = pack + Pack.u32(record + TileRecord.Picture);
        if (Pack.u32(bitmap + BitmapHeader.Width) == size) {
          if (Pack.format(bitmap) == BitmapFormat.Twin) {
            Block.copyTile(target, stride, bitmap + skipped, bytes, odd);
            continue;
          }
        }
      } else if (skipEmpty && record == tiles) {
        continue;
      }
      return stop - (i32(last - cell) >> 1);
    }
  }
  return column;
}
