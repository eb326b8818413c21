import { CHUNK_SHIFT, MapHeader, MapLayer } from "../interface/assets";
import { Command, TileChange, TileLayerCommand } from "../interface/display-list";
import { List } from "./list";
import { Pack } from "./pack";

const CHUNK_MASK: i32 = (1 << CHUNK_SHIFT) - 1;
export const TILE_CHUNK_BYTES: i32 = 2 << (2 * CHUNK_SHIFT);

/** Finds the tiles of one tile layer command: `open` it, `seek` a row, then read along the row. */
export class TileLayer {
  static columns: i32 = 0;
  static rows: i32 = 0;
  static tileWidth: i32 = 0;
  static tileHeight: i32 = 0;
  static scrollX: i32 = 0;
  static scrollY: i32 = 0;
  /** The cell that changes count from. */
  static firstColumn: i32 = 0;
  static firstRow: i32 = 0;
  static changes: usize = 0;
  static changesEnd: usize = 0;

  private static index: usize = 0;
  private static chunks: usize = 0;
  private static rowIndex: usize = 0;
  private static rowInChunks: usize = 0;
  private static rowKey: i32 = 0;
  private static change: usize = 0;
  /** The column of `change`, or -1 if the row has no more changes. */
  private static changedColumn: i32 = 0;

  static open(command: usize): void {
    const map = Pack.asset(List.asset(command));
    const layer = map + MapHeader.Size + List.u16(command + TileLayerCommand.Layer) * MapLayer.Size;
    TileLayer.columns = Pack.u16(map + MapHeader.Columns);
    TileLayer.rows = Pack.u16(map + MapHeader.Rows);
    TileLayer.tileWidth = Pack.u16(map + MapHeader.TileWidth);
    TileLayer.tileHeight = Pack.u16(map + MapHeader.TileHeight);
    TileLayer.scrollX = List.i32(command + TileLayerCommand.ScrollX);
    TileLayer.scrollY = List.i32(command + TileLayerCommand.ScrollY);
    TileLayer.firstColumn = TileLayer.columnAt(0);
    TileLayer.firstRow = TileLayer.rowAt(0);
    TileLayer.index = map + Pack.u32(layer + MapLayer.Index);
    TileLayer.chunks = map + Pack.u32(map + MapHeader.TileChunks);
    TileLayer.changes = command + Command.Size;
    TileLayer.changesEnd = command + List.size(command);
  }

  /** The first column that reaches screen position `x` or beyond. */
  @inline static columnAt(x: i32): i32 {
    return u32(max(TileLayer.scrollX + x, 0)) / u32(TileLayer.tileWidth);
  }

  @inline static rowAt(y: i32): i32 {
    return u32(max(TileLayer.scrollY + y, 0)) / u32(TileLayer.tileHeight);
  }

  /** The number of columns that start left of screen position `x`. */
  @inline static columnsBefore(x: i32): i32 {
    return min(TileLayer.columnAt(x + TileLayer.tileWidth - 1), TileLayer.columns);
  }

  @inline static rowsBefore(y: i32): i32 {
    return min(TileLayer.rowAt(y + TileLayer.tileHeight - 1), TileLayer.rows);
  }

  /** A change's row and column as one number, by which changes are sorted. */
  @inline static key(change: usize): i32 {
    return List.u16(change + TileChange.Column);
  }

  static seek(row: i32, column: i32): void {
    const chunksAcross = (TileLayer.columns + CHUNK_MASK) >> CHUNK_SHIFT;
    TileLayer.rowIndex = TileLayer.index + (row >> CHUNK_SHIFT) * chunksAcross * 2;
    TileLayer.rowInChunks = TileLayer.chunks + ((row & CHUNK_MASK) << CHUNK_SHIFT) * 2;
    TileLayer.rowKey = (row - TileLayer.firstRow) << 8;
    const key = TileLayer.rowKey + column - TileLayer.firstColumn;
    let low = TileLayer.changes;
    for (let high = TileLayer.changesEnd; low < high;) {
      const middle = ((low + high) >> 1) & ~(TileChange.Size - 1);
      if (TileLayer.key(middle) < key) low = middle + TileChange.Size;
      else high = middle;
    }
    TileLayer.expect(low);
  }

  /** Columns must be asked for one after the other, from the one given to `seek`. */
  @inline static tileAt(column: i32): i32 {
    if (column == TileLayer.changedColumn) return TileLayer.takeChange();
    return Pack.u16(TileLayer.cell(column));
  }

  /** The address of the map's own tile number. */
  @inline static cell(column: i32): usize {
    const chunk = Pack.u16(TileLayer.rowIndex + (column >> CHUNK_SHIFT) * 2);
    return TileLayer.rowInChunks + chunk * TILE_CHUNK_BYTES + (column & CHUNK_MASK) * 2;
  }

  /** The column up to which cells follow `cell(column)` in the pack, and are unchanged. */
  @inline static endOfStretch(column: i32): i32 {
    return i32(min<u32>((column | CHUNK_MASK) + 1, TileLayer.changedColumn));
  }

  private static takeChange(): i32 {
    const change = TileLayer.change;
    TileLayer.expect(change + TileChange.Size);
    return List.u16(change + TileChange.Tile);
  }

  @inline private static expect(change: usize): void {
    const column = change < TileLayer.changesEnd ? TileLayer.key(change) - TileLayer.rowKey : -1;
    TileLayer.change = change;
    TileLayer.changedColumn = u32(column) <= 0xff ? column + TileLayer.firstColumn : -1;
  }
}
