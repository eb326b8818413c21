import { MAX_TILE_TYPES, TileTypeNumber } from "../interface/assets";
import { Fault } from "../interface/faults";
import { raise } from "../support/fault";

/**
 * What a tile is to those who walk on it. Each is one bit, so `|` joins them into a pass mask. A
 * game's own are in the generated `CustomTileType`.
 */
export enum TileType {
  Ground = 1 << TileTypeNumber.Ground,
  Water = 1 << TileTypeNumber.Water,
  Mud = 1 << TileTypeNumber.Mud,
  Wall = 1 << TileTypeNumber.Wall,
  /** Blocks only what comes down on it. Add it to a pass mask to drop through. */
  Platform = 1 << TileTypeNumber.Platform,
  /** No tile has this type. In a pass mask, it lets an object through solid objects. */
  Solids = 1 << MAX_TILE_TYPES,
  /** A pass mask that only the map's edge stops. */
  All = -1,
}

/** Stops the game unless `type` is exactly one type that a cell can have. */
export function checkCellType(type: i32): void {
  if (popcnt(type) != 1 || ctz(type) >= MAX_TILE_TYPES) {
    raise(Fault.BadArgument, type, 0, "A cell's type");
  }
}
