import { readI32, readRecord, readU16, textEquals } from "../assets/asset-reader";
import { Sprite } from "../assets/sprite";
import { Tile, TileMap } from "../assets/tile-map";
import { DisplayList, pair, styleOf } from "../graphics/display-list";
import { Draw, Repeat } from "../graphics/draw";
import { Screen } from "../graphics/screen";
import { LayerFlag, MapHeader, MapLayer, NO_TILE_TYPE, TileTypeNumber } from "../interface/assets";
import { Command, Op, TileChange, TileLayerCommand } from "../interface/display-list";
import { Fault } from "../interface/faults";
import { readAsset } from "../interface/spritelet";
import { raise } from "../support/fault";
import { Features, link, Use } from "../support/features";
import { rehearsing } from "../support/rehearsal";
import { CHUNK_CELLS, Terrain } from "./terrain";

/** The terrain of a map in the cart. Only the cells that the game has changed take memory. */
export class MapTerrain extends Terrain {
  private layerCount: i32 = 0;

  static of(map: TileMap): MapTerrain {
    const asset = changetype<i32>(map);
    const tileWidth = readU16(asset, MapHeader.TileWidth);
    const tileHeight = readU16(asset, MapHeader.TileHeight);
    const width = map.columns * tileWidth;
    const terrain = new MapTerrain(width, map.rows * tileHeight, tileWidth, tileHeight);
    terrain._map = asset;
    terrain.layerCount = readU16(asset, MapHeader.LayerCount);
    link(Use.tiles);
    terrain._enableTypes();
    return terrain;
  }

  layer(name: string): i32 {
    for (let layer = 0; layer < this.layerCount; layer++) {
      const nameOffset = readI32(this._map, layerOffset(layer) + MapLayer.Name);
      if (this.holdsTiles(layer) && textEquals(this._map, nameOffset, name)) return layer;
    }
    return super.layer(name);
  }

  tileAt(layer: i32, column: i32, row: i32): Tile | null {
    if (!this.holdsTiles(layer) || !this.contains(column, row)) return null;
    const original = this.originalTile(layer, column, row);
    return changetype<Tile>(this._tileChanges.valueOf(this.tileKey(layer, column, row), original));
  }

  setTile(layer: i32, column: i32, row: i32, tile: Tile | null): void {
    if (!this.holdsTiles(layer)) super.setTile(layer, column, row, tile);
    if (!this.contains(column, row)) raise(Fault.OutsideMap, column, row);
    if (rehearsing()) return;
    const original = this.originalTile(layer, column, row);
    this._tileChanges.put(this.tileKey(layer, column, row), changetype<i32>(tile), original);
    let type: i32 = NO_TILE_TYPE;
    for (layer = this.layerCount - 1; layer >= 0 && type == NO_TILE_TYPE; layer--) {
      tile = this.tileAt(layer, column, row);
      if (tile) type = tile._typeNumber;
    }
    this.setType(column, row, 1 << (type == NO_TILE_TYPE ? TileTypeNumber.Ground : type));
  }

  _readChunk(chunk: i32, target: usize): void {
    const map = this._map;
    const stored = readU16(map, readI32(map, MapHeader.TypeIndex) + (chunk << 1));
    readAsset(map, readI32(map, MapHeader.TypeChunks) + stored * CHUNK_CELLS, target, CHUNK_CELLS);
  }

  _draw(above: bool, cameraX: i32, cameraY: i32): void {
    for (let layer = 0; layer < this.layerCount; layer++) {
      const record = readRecord(this._map, layerOffset(layer), MapLayer.Size);
      const flags: i32 = load<u16>(record, MapLayer.Flags);
      if (flags & LayerFlag.Hidden || ((flags & LayerFlag.AboveObjects) != 0) != above) continue;
      const x = scrolled(cameraX, record + MapLayer.ParallaxX, record + MapLayer.OffsetX);
      const y = scrolled(cameraY, record + MapLayer.ParallaxY, record + MapLayer.OffsetY);
      const sprite = changetype<Sprite | null>(<usize>load<u16>(record, MapLayer.Sprite));
      if (!sprite) {
        this.drawTiles(layer, x, y);
        continue;
      }
      const repeatX = flags & LayerFlag.RepeatX ? Repeat.X : 0;
      Draw.backdrop(sprite, -x, -y, repeatX | (flags & LayerFlag.RepeatY ? Repeat.Y : 0));
    }
  }

  private drawTiles(layer: i32, x: i32, y: i32): void {
    const command = DisplayList.reserve(Command.Size);
    const count = Features.changedCells ? this.drawChanges(layer, x, y) : 0;
    store<i32>(command, styleOf(Op.TileLayer, 0, this._map));
    store<i32>(command, pair(layer, count), TileLayerCommand.Layer);
    store<i32>(command, x, TileLayerCommand.ScrollX);
    store<i32>(command, y, TileLayerCommand.ScrollY);
  }

  /** Returns how many changed cells are on the screen. */
  private drawChanges(layer: i32, x: i32, y: i32): i32 {
    const firstColumn = max(0, x) / this.tileWidth;
    const firstRow = max(0, y) / this.tileHeight;
    const lastColumn = this.columnAt(x + Screen.width - 1);
    const endRow = min(this.rows, this.rowAt(y + Screen.height - 1) + 1);
    const changes = this._tileChanges;
    const firstKey = this.tileKey(layer, 0, firstRow);
    const end = changes.lowerBound(this.tileKey(layer, 0, endRow));
    let count = 0;
    for (let index = changes.lowerBound(firstKey); index < end; index += 2) {
      const cell = changes.get(index) - firstKey;
      const column = cell % this.columns;
      if (column < firstColumn || column > lastColumn) continue;
      const place = (column - firstColumn) | ((cell / this.columns) << 8);
      store<i32>(DisplayList.reserve(TileChange.Size), pair(place, changes.get(index + 1)));
      count++;
    }
    return count;
  }

  private holdsTiles(layer: i32): bool {
    if (<u32>layer >= <u32>this.layerCount) return false;
    return !readU16(this._map, layerOffset(layer) + MapLayer.Sprite);
  }

  private tileKey(layer: i32, column: i32, row: i32): i32 {
    return (layer * this.rows + row) * this.columns + column;
  }

  private originalTile(layer: i32, column: i32, row: i32): i32 {
    const map = this._map;
    const key = this._cellKey(column, row);
    const index = readI32(map, layerOffset(layer) + MapLayer.Index);
    const stored = readU16(map, index + (key / CHUNK_CELLS) * 2);
    const cell = stored * CHUNK_CELLS + (key % CHUNK_CELLS);
    return readU16(map, readI32(map, MapHeader.TileChunks) + cell * 2);
  }
}

function layerOffset(layer: i32): i32 {
  return MapHeader.Size + layer * MapLayer.Size;
}

function scrolled(camera: i32, parallax: usize, offset: usize): i32 {
  return ((camera * load<i16>(parallax)) >> 8) - load<i16>(offset);
}
