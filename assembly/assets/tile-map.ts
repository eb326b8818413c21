import { MapHeader, TILE_TABLE_ASSET, TileRecord, TileTableHeader } from "../interface/assets";
import { readU16, readU8 } from "./asset-reader";

/** A map, from the generated `Maps`. `Level.load` puts it to use. */
@unmanaged
export class TileMap {
  /** The width in tiles. */
  get columns(): i32 {
    return readU16(changetype<i32>(this), MapHeader.Columns);
  }

  /** The height in tiles. */
  get rows(): i32 {
    return readU16(changetype<i32>(this), MapHeader.Rows);
  }
}

/** A tile, from the generated `Tiles` or from `Terrain.tileAt`. `null` is the empty cell. */
@unmanaged
export class Tile {
  /** @internal A terrain type number, or NO_TILE_TYPE. */
  get _typeNumber(): i32 {
    const record = TileTableHeader.Size + changetype<i32>(this) * TileRecord.Size;
    return readU8(TILE_TABLE_ASSET, record + TileRecord.Type);
  }
}
