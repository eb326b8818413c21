import { Tile } from "../assets/tile-map";
import { CHUNK_SHIFT } from "../interface/assets";
import { Fault } from "../interface/faults";
import { Level } from "../level/level";
import { floorDivide } from "../math/numbers";
import { WORLD_RANGE } from "../objects/object-body";
import { raise } from "../support/fault";
import { Features, link, Use } from "../support/features";
import { rehearsing } from "../support/rehearsal";
import { SortedMap } from "../support/sorted-map";
import { isLineClear } from "./sight";
import { checkCellType, TileType } from "./tile-type";

export const CHUNK_SIDE: i32 = 1 << CHUNK_SHIFT;
export const CHUNK_CELLS: i32 = CHUNK_SIDE * CHUNK_SIDE;
/** A chunk's position picks its slot. Any 8×8 chunks fit at once, or more of a low map. */
const CACHE_SLOTS: i32 = 64;
/** A chunk, and then its tag: the position of its last cell. */
const SLOT_BYTES: i32 = CHUNK_CELLS + 4;

/**
 * A level's ground: its size and the type of each cell. This class is bare ground; `Level.load`
 * gives a level the terrain of a map. Types are paged in from the cart as they are needed.
 */
export class Terrain {
  /** The width in pixels. */
  readonly width: i32;
  /** The height in pixels. */
  readonly height: i32;
  /** The width of a tile in pixels. */
  readonly tileWidth: i32;
  /** The height of a tile in pixels. */
  readonly tileHeight: i32;
  /** The width in tiles. */
  readonly columns: i32;
  /** The height in tiles. */
  readonly rows: i32;
  /** @internal */ _level: Level | null = null;
  /** @internal The map's asset, or 0. */ _map: i32 = 0;
  /** @internal */ _isText: bool = false;
  /** @internal Type numbers that differ from the source's, by `_cellKey`. */
  readonly _typeChanges: SortedMap = new SortedMap();
  /** @internal Tiles that differ from the map's. */
  readonly _tileChanges: SortedMap = new SortedMap();
  /** @internal Null while all is ground. */
  _cache: StaticArray<u8> | null = null;
  private readonly slotStride: i32;

  /** Makes bare ground, with its size in pixels. */
  constructor(width: i32, height: i32, tileWidth: i32 = 16, tileHeight: i32 = 16) {
    this.width = width;
    this.height = height;
    this.tileWidth = tileWidth;
    this.tileHeight = tileHeight;
    if (<u32>(width - 1) >= <u32>WORLD_RANGE || <u32>(height - 1) >= <u32>WORLD_RANGE) {
      raise(Fault.BadTerrainSize, width, height);
    }
    this.columns = (width + tileWidth - 1) / tileWidth;
    this.rows = (height + tileHeight - 1) / tileHeight;
    this.slotStride = min(8, (this.rows + CHUNK_SIDE - 1) >> CHUNK_SHIFT);
  }

  /** The column that holds a pixel. */
  columnAt(x: i32): i32 {
    return floorDivide(x, this.tileWidth);
  }

  /** The row that holds a pixel. */
  rowAt(y: i32): i32 {
    return floorDivide(y, this.tileHeight);
  }

  /** Whether a cell is on the map. */
  contains(column: i32, row: i32): bool {
    return <u32>column < <u32>this.columns && <u32>row < <u32>this.rows;
  }

  /** The TileType of a cell. Outside the map all is wall. */
  typeAt(column: i32, row: i32): i32 {
    if (!this.contains(column, row)) return TileType.Wall;
    return this._cache ? 1 << load<u8>(this.cachedCell(column, row)) : TileType.Ground;
  }

  /** The TileType at a pixel. */
  typeAtPoint(x: i32, y: i32): i32 {
    return this.typeAt(this.columnAt(x), this.rowAt(y));
  }

  /** Changes a cell's type, and not its look. */
  setType(column: i32, row: i32, type: i32): void {
    if (!this.contains(column, row)) raise(Fault.OutsideMap, column, row);
    checkCellType(type);
    if (rehearsing()) return;
    link(Use.tiles);
    link(Use.changedCells);
    this._enableTypes();
    const key = this._cellKey(column, row);
    const original = memory.data(CHUNK_CELLS);
    this._readChunk(key / CHUNK_CELLS, original);
    this._typeChanges.put(key, ctz(type), load<u8>(original + (key % CHUNK_CELLS)));
    store<u8>(this.cachedCell(column, row), ctz(type));
    const level = this._level;
    if (level) level._disturb(column * this.tileWidth, row * this.tileHeight);
  }

  /** Whether a rectangle of pixels is on the map, and covers only tiles of the `passable` types. */
  allows(x: i32, y: i32, width: i32, height: i32, passable: i32): bool {
    if ((x | y) < 0 || width > this.width - x || height > this.height - y) return false;
    return this._allowsPixels(x, y, width, height, passable);
  }

  /** Whether a straight line between two pixels crosses only tiles of the `clear` types. */
  isLineClear(x: i32, y: i32, endX: i32, endY: i32, clear: i32 = ~TileType.Wall): bool {
    return isLineClear(this, x, y, endX, endY, clear);
  }

  /** The number of the map's tile layer with this name, for `tileAt` and `setTile`. */
  layer(name: string): i32 {
    raise(Fault.UnknownLayer, 0, 0, name);
    return 0;
  }

  /** The tile in a cell of a layer; `null` if it is empty or outside the map. */
  tileAt(_layer: i32, _column: i32, _row: i32): Tile | null {
    return null;
  }

  /** Puts a tile in a cell, or empties it. The cell takes the type of its topmost typed tile. */
  setTile(_layer: i32, _column: i32, _row: i32, _tile: Tile | null): void {
    raise(Fault.NoMap);
  }

  /** @internal Whether its size is all that it takes to make it again. */
  get _isBare(): bool {
    return !this._map && !(Features.textLevels && this._isText);
  }

  /** @internal Cells off the map do not count. */
  _allowsPixels(x: i32, y: i32, width: i32, height: i32, passable: i32): bool {
    const lastColumn = this.columnAt(min(x + width, this.width) - 1);
    const lastRow = this.rowAt(min(y + height, this.height) - 1);
    const column = max(x, 0) / this.tileWidth;
    return this._allowsCells(column, max(y, 0) / this.tileHeight, lastColumn, lastRow, passable);
  }

  /** @internal For cells on the map. */
  _allowsCells(column: i32, row: i32, lastColumn: i32, lastRow: i32, passable: i32): bool {
    if (!Features.tiles || !this._cache) return (passable & TileType.Ground) != 0;
    for (; row <= lastRow; row++) {
      let cell: usize = 0;
      for (let at = column; at <= lastColumn; at++) {
        cell = cell && at & 7 ? cell + 1 : this.cachedCell(at, row);
        if (!((passable >> load<u8>(cell)) & 1)) return false;
      }
    }
    return true;
  }

  /** @internal The cell's place in a plane that is stored chunk by chunk. */
  _cellKey(column: i32, row: i32): i32 {
    const across = (this.columns + CHUNK_SIDE - 1) >> CHUNK_SHIFT;
    const chunk = (row >> CHUNK_SHIFT) * across + (column >> CHUNK_SHIFT);
    return chunk * CHUNK_CELLS + ((row & 7) << CHUNK_SHIFT) + (column & 7);
  }

  /** @internal */
  _enableTypes(): void {
    if (!this._cache) this._cache = new StaticArray<u8>(CACHE_SLOTS * SLOT_BYTES);
  }

  /** @internal After `_typeChanges` was replaced. */
  _forgetTypes(): void {
    if (this._typeChanges.length) this._enableTypes();
    if (this._cache) memory.fill(changetype<usize>(this._cache), 0, CACHE_SLOTS * SLOT_BYTES);
  }

  /** @internal Copies a chunk's type numbers from the terrain's source. */
  _readChunk(_chunk: i32, target: usize): void {
    memory.fill(target, 0, CHUNK_CELLS);
  }

  /** @internal */
  _draw(_above: bool, _cameraX: i32, _cameraY: i32): void {}

  /** The address of a cell's type number. The rest of its chunk's row follows it. */
  private cachedCell(column: i32, row: i32): usize {
    const slot =
      ((column >> CHUNK_SHIFT) * this.slotStride + (row >> CHUNK_SHIFT)) % <u32>CACHE_SLOTS;
    const chunk = changetype<usize>(this._cache) + slot * SLOT_BYTES;
    const tag = (row << 16) | column | 0x70007;
    if (load<i32>(chunk, CHUNK_CELLS) != tag) {
      store<i32>(chunk, tag, CHUNK_CELLS);
      this.pageIn(column, row, chunk);
    }
    return chunk + ((row & 7) << CHUNK_SHIFT) + (column & 7);
  }

  private pageIn(column: i32, row: i32, target: usize): void {
    const firstKey = this._cellKey(column & ~7, row & ~7);
    this._readChunk(firstKey / CHUNK_CELLS, target);
    if (!Features.changedCells) return;
    const changes = this._typeChanges;
    const end = changes.lowerBound(firstKey + CHUNK_CELLS);
    for (let index = changes.lowerBound(firstKey); index < end; index += 2) {
      store<u8>(target + changes.get(index) - firstKey, changes.get(index + 1));
    }
  }
}
