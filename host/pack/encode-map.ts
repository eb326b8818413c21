import CRC32 from "crc-32";
import {
  CHUNK_SHIFT,
  MapHeader,
  MapLayer,
  MapObject,
  MapProperty,
  MAX_BITMAP_SIDE,
  PropertyKind,
  TileTypeNumber,
} from "../../assembly/interface/assets";
import type { MapAsset, PlacedObject, Tile } from "../assets/model";
import { BlockPool } from "./block-pool";
import { ByteWriter, checkRange } from "./byte-writer";

const CHUNK_SIDE: number = 1 << CHUNK_SHIFT;
const CHUNK_CELLS: number = CHUNK_SIDE * CHUNK_SIDE;
const MAX_CHUNKS: number = 65536;
const PROPERTY_KINDS = {
  integer: PropertyKind.Integer,
  float: PropertyKind.Float,
  text: PropertyKind.Text,
  object: PropertyKind.Object,
};

/** Stores a string once, and returns its offset. */
type AddString = (text: string) => number;

export function encodeMap(map: MapAsset, tiles: Tile[]): Uint8Array {
  const out = new ByteWriter();
  out.reserve(MapHeader.Size + map.layers.length * MapLayer.Size);
  checkRange("The map's tile width", map.tileWidth, 1, MAX_BITMAP_SIDE);
  checkRange("The map's tile height", map.tileHeight, 1, MAX_BITMAP_SIDE);
  out.set(MapHeader.Columns, "u16", map.columns, "The map's width in tiles");
  out.set(MapHeader.Rows, "u16", map.rows, "The map's height in tiles");
  out.set(MapHeader.TileWidth, "u16", map.tileWidth);
  out.set(MapHeader.TileHeight, "u16", map.tileHeight);
  out.set(MapHeader.LayerCount, "u16", map.layers.length, "The map's number of layers");
  out.set(MapHeader.ObjectCount, "u16", map.objects.length, "The map's number of objects");
  out.set(MapHeader.Background, "i32", map.background ?? -1);

  const addString = stringTable(out);
  writeLayers(out, map, addString);
  writeTypes(out, map, tiles);
  const objects = out.reserve(map.objects.length * MapObject.Size);
  out.set(MapHeader.Objects, "u32", objects);
  map.objects.forEach((object, i) => {
    const at = objects + i * MapObject.Size;
    writeObject(out, at, object, addString);
    out.set(at + MapObject.Key, "i32", CRC32.str(object.editorId ?? `#${i}`));
  });
  return out.bytes;
}

function stringTable(out: ByteWriter): AddString {
  const offsets = new Map<string, number>();
  return (text) => {
    if (!offsets.has(text)) {
      checkRange("The length of a name or text property", text.length, 0, 0xffff);
      const units = text.split("").map((unit) => unit.charCodeAt(0));
      offsets.set(text, out.append(Uint16Array.from([text.length, ...units])));
    }
    return offsets.get(text)!;
  };
}

function writeLayers(out: ByteWriter, map: MapAsset, addString: AddString): void {
  const chunks = new BlockPool<Uint16Array>();
  chunks.add(new Uint16Array(CHUNK_CELLS));
  map.layers.forEach((layer, i) => {
    const record = MapHeader.Size + i * MapLayer.Size;
    const set = (field: MapLayer, value: number, what: string): void =>
      out.set(record + field, "i16", Math.round(value), `The ${what} of layer "${layer.name}"`);
    set(MapLayer.Flags, layer.flags, "flags");
    set(MapLayer.OffsetX, layer.offsetX, "x offset");
    set(MapLayer.OffsetY, layer.offsetY, "y offset");
    set(MapLayer.ParallaxX, layer.parallaxX * 256, "x parallax (in 256ths)");
    set(MapLayer.ParallaxY, layer.parallaxY * 256, "y parallax (in 256ths)");
    out.set(record + MapLayer.Name, "u32", addString(layer.name));
    if ("sprite" in layer) out.set(record + MapLayer.Sprite, "u16", layer.sprite);
    else out.set(record + MapLayer.Index, "u32", out.append(cutPlane(map, layer.cells, chunks)));
  });
  out.set(MapHeader.TileChunks, "u32", out.reserve(0));
  for (const chunk of chunks.blocks) out.append(chunk);
}

function writeTypes(out: ByteWriter, map: MapAsset, tiles: Tile[]): void {
  const types = new Uint16Array(map.columns * map.rows).fill(TileTypeNumber.Ground);
  for (const layer of map.layers) {
    if ("sprite" in layer) continue;
    layer.cells.forEach((tile, cell) => {
      if (tile === 0) return;
      checkRange("A tile number", tile, 1, tiles.length);
      types[cell] = tiles[tile - 1].type ?? types[cell];
    });
  }
  const chunks = new BlockPool<Uint16Array>();
  out.set(MapHeader.TypeIndex, "u32", out.append(cutPlane(map, types, chunks)));
  out.set(MapHeader.TypeChunks, "u32", out.reserve(0));
  for (const chunk of chunks.blocks) out.append(new Uint8Array(chunk));
}

/** Adds a plane's chunks to the pool, and returns its index. */
function cutPlane(map: MapAsset, cells: Uint16Array, pool: BlockPool<Uint16Array>): Uint16Array {
  const { columns, rows } = map;
  const index: number[] = [];
  for (let top = 0; top < rows; top += CHUNK_SIDE) {
    for (let left = 0; left < columns; left += CHUNK_SIDE) {
      const chunk = new Uint16Array(CHUNK_CELLS);
      const width = Math.min(CHUNK_SIDE, columns - left);
      for (let row = top; row < Math.min(top + CHUNK_SIDE, rows); row++) {
        const start = row * columns + left;
        chunk.set(cells.subarray(start, start + width), (row - top) * CHUNK_SIDE);
      }
      index.push(pool.add(chunk));
    }
  }
  checkRange("The map's number of different 8×8 blocks", pool.blocks.length, 0, MAX_CHUNKS);
  return Uint16Array.from(index);
}

function writeObject(out: ByteWriter, at: number, object: PlacedObject, add: AddString): void {
  const of = `of object "${object.name}"`;
  out.set(at + MapObject.ClassID, "u16", object.classId, `The class id ${of}`);
  out.set(at + MapObject.PropertyCount, "u16", object.properties.size, `The property count ${of}`);
  out.set(at + MapObject.X, "i32", Math.round(object.x), `The x ${of}`);
  out.set(at + MapObject.Y, "i32", Math.round(object.y), `The y ${of}`);
  out.set(at + MapObject.Width, "u16", Math.round(object.width), `The width ${of}`);
  out.set(at + MapObject.Height, "u16", Math.round(object.height), `The height ${of}`);
  out.set(at + MapObject.Name, "u32", add(object.name));
  let record = out.reserve(object.properties.size * MapProperty.Size);
  out.set(at + MapObject.Properties, "u32", record);
  for (const [name, property] of object.properties) {
    const value = record + MapProperty.Value;
    out.set(record + MapProperty.Name, "u32", add(name));
    out.set(record + MapProperty.Kind, "u32", PROPERTY_KINDS[property.kind]);
    if (property.kind === "text") out.set(value, "u32", add(property.value));
    else if (property.kind === "float") out.setFloat(value, property.value);
    else out.set(value, "i32", property.value, `Property "${name}" ${of}`);
    record += MapProperty.Size;
  }
}
