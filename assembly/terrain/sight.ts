import { Terrain } from "./terrain";

/** Visits every cell under a line. Exactly through a corner, both cells beside it must be clear. */
export function isLineClear(
  terrain: Terrain,
  x: i32,
  y: i32,
  endX: i32,
  endY: i32,
  clear: i32,
): bool {
  let column = terrain.columnAt(x);
  let row = terrain.rowAt(y);
  const lastColumn = terrain.columnAt(endX);
  const lastRow = terrain.rowAt(endY);
  if (!terrain.contains(column, row) || !terrain.contains(lastColumn, lastRow)) return false;
  const stepX = endX < x ? -1 : 1;
  const stepY = endY < y ? -1 : 1;
  const spanX: i64 = abs(endX - x);
  const spanY: i64 = abs(endY - y);
  // In half pixels, from the pixel's middle to the next boundary of a cell.
  const toColumn = abs((column + i32(stepX > 0)) * terrain.tileWidth * 2 - x * 2 - 1);
  const toRow = abs((row + i32(stepY > 0)) * terrain.tileHeight * 2 - y * 2 - 1);
  let lead = spanY * toColumn - spanX * toRow;
  while (terrain.typeAt(column, row) & clear) {
    if (column == lastColumn && row == lastRow) return true;
    if (lead == 0 && !(terrain.typeAt(column, row + stepY) & clear)) return false;
    if (lead <= 0) {
      column += stepX;
      lead += spanY * terrain.tileWidth * 2;
    } else {
      row += stepY;
      lead -= spanX * terrain.tileHeight * 2;
    }
  }
  return false;
}
