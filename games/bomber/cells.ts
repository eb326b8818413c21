// The garden as a grid. A cell is one number, so a step in any direction is one addition.
import { GameObject, Level } from "spritelet";

export const TILE: i32 = 16;
/** At least the map's columns. */
const STRIDE: i32 = 32;
export const CELL_COUNT: i32 = STRIDE * 16;

/** Up, down, left and right: the order of the direction buttons' bits. */
export const STEPS: StaticArray<i32> = [-STRIDE, STRIDE, -1, 1];

/** The cell that holds the middle of an object. */
export function cellOf(object: GameObject): i32 {
  return (object.centerY / TILE) * STRIDE + object.centerX / TILE;
}

/** A cell's column in the map. */
export function columnOf(cell: i32): i32 {
  return cell % STRIDE;
}

/** A cell's row in the map. */
export function rowOf(cell: i32): i32 {
  return cell / STRIDE;
}

/** A cell's TileType. */
export function typeOf(level: Level, cell: i32): i32 {
  return level.terrain.typeAt(columnOf(cell), rowOf(cell));
}

/** Adds an object of one tile's size in a cell, and returns it. */
export function addIn<T extends GameObject>(level: Level, cell: i32, object: T): T {
  return level.addAt<T>(object, columnOf(cell) * TILE, rowOf(cell) * TILE);
}
