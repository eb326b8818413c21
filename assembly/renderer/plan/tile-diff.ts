import { ListHeader, TileChange } from "../../interface/display-list";
import { List } from "../list";
import { Pack } from "../pack";
import { Screen } from "../screen";
import { TileLayer } from "../tile-layer";
import { CellMap, Cells } from "./cells";

/** Marks the tiles that differ between two commands for one layer in the same place. */
export function markChangedTiles(old: usize, command: usize): void {
  TileLayer.open(old);
  let before = TileLayer.changes;
  const beforeEnd = TileLayer.changesEnd;
  const oldColumn = TileLayer.firstColumn;
  const oldRow = TileLayer.firstRow;
  TileLayer.open(command);
  let after = TileLayer.changes;
  const afterEnd = TileLayer.changesEnd;

  // Both lists of changes are sorted, so one pass finds those that only one of them has.
  while (before < beforeEnd || after < afterEnd) {
    const was = before < beforeEnd ? placeOf(before, oldColumn, oldRow) : i64.MAX_VALUE;
    const now =
      after < afterEnd ? placeOf(after, TileLayer.firstColumn, TileLayer.firstRow) : i64.MAX_VALUE;
    if (was != now || List.u16(before + TileChange.Tile) != List.u16(after + TileChange.Tile)) {
      const place = min(was, now);
      markTile(i32(place), i32(place >> 32));
    }
    if (was <= now) before += TileChange.Size;
    if (now <= was) after += TileChange.Size;
  }
  markAnimatedTiles(clockOf(old), clockOf(command));
}

function clockOf(command: usize): u32 {
  return List.i32(List.containing(command) + ListHeader.Clock);
}

/** A change's row and column in the map, as one number. */
function placeOf(change: usize, firstColumn: i32, firstRow: i32): i64 {
  const row = firstRow + List.u8(change + TileChange.Row);
  return (i64(row) << 32) | (firstColumn + List.u8(change + TileChange.Column));
}

function markAnimatedTiles(oldClock: u32, clock: u32): void {
  if (Pack.tileBeat == 0 || oldClock / Pack.tileBeat == clock / Pack.tileBeat) return;
  const endColumn = TileLayer.columnsBefore(Screen.width);
  const endRow = TileLayer.rowsBefore(Screen.height);
  let lastTile = 0;
  let changed = false;
  for (let row = TileLayer.firstRow; row < endRow; row++) {
    TileLayer.seek(row, TileLayer.firstColumn);
    for (let column = TileLayer.firstColumn; column < endColumn; column++) {
      const tile = TileLayer.tileAt(column);
      if (tile == 0) continue;
      if (tile != lastTile)
        changed = Pack.tileBitmap(tile, oldClock) != Pack.tileBitmap(tile, clock);
      lastTile = tile;
      if (changed) markTile(column, row);
    }
  }
}

function markTile(column: i32, row: i32): void {
  const left = column * TileLayer.tileWidth - TileLayer.scrollX;
  const top = row * TileLayer.tileHeight - TileLayer.scrollY;
  Cells.mark(CellMap.Suspect, left, top, left + TileLayer.tileWidth, top + TileLayer.tileHeight);
}
