import type { ByteReader } from "../byte-reader";
import type { Color } from "../picture/picture";
import { damaged, Refusal } from "../refusal";
import { TAG_DIRECTIONS, type Slice, type Tag } from "../sprite/artwork";
import type { Cel, DocumentFrame, Image, Tileset } from "./document";

/** Pixels are one byte, so later entries are only swatches. */
const USABLE_COLORS: number = 256;

const enum CelType {
  Raw = 0,
  Linked = 1,
  Compressed = 2,
  Tilemap = 3,
}

const enum TilesetFlag {
  Linked = 1,
  Included = 2,
  ZeroIsEmpty = 4,
}

const enum SliceFlag {
  NinePatch = 1,
  Pivot = 2,
}

/** Returns the cel and the index of its layer. */
export function readCel(chunk: ByteReader, frames: DocumentFrame[]): [number, Cel] {
  const [layer, x, y, opacity] = [chunk.u16(), chunk.i16(), chunk.i16(), chunk.u8() / 255];
  const [type, zIndex] = [chunk.u16(), chunk.i16()];
  chunk.skip(5);
  const image =
    type === CelType.Linked ? frames[chunk.u16()]?.cels.get(layer)?.image : readImage(chunk, type);
  if (!image) throw damaged("a cel is linked to one that does not exist");
  return [layer, { x, y, opacity, zIndex, image }];
}

function readImage(chunk: ByteReader, type: number): Image {
  if (type > CelType.Tilemap) throw unknownFeature(`cel type ${type}`);
  const [width, height] = [chunk.u16(), chunk.u16()];
  let tileMasks;
  if (type === CelType.Tilemap) {
    tileMasks = {
      bytes: chunk.u16() / 8,
      id: chunk.u32(),
      x: chunk.u32(),
      y: chunk.u32(),
      diagonal: chunk.u32(),
    };
    if (![1, 2, 4].includes(tileMasks.bytes)) throw damaged("a bad tile size");
    chunk.skip(10);
  }
  return {
    width,
    height,
    data: chunk.bytes(chunk.left),
    compressed: type !== CelType.Raw,
    tileMasks,
  };
}

/** Returns the tileset and its id. */
export function readTileset(chunk: ByteReader): [number, Tileset] {
  const [id, flags, count, width, tileHeight] = [
    chunk.u32(),
    chunk.u32(),
    chunk.u32(),
    chunk.u16(),
    chunk.u16(),
  ];
  chunk.skip(16);
  chunk.text();
  if (flags & TilesetFlag.Linked) chunk.skip(8);
  const data = flags & TilesetFlag.Included ? chunk.bytes(chunk.u32()) : undefined;
  const image = data && { width, height: count * tileHeight, data, compressed: true };
  return [id, { tileHeight, image, zeroIsEmpty: (flags & TilesetFlag.ZeroIsEmpty) !== 0 }];
}

export function readPalette(chunk: ByteReader, before: Color[]): Color[] {
  const palette = [...before];
  const [, first, last] = [chunk.u32(), chunk.u32(), chunk.u32()];
  chunk.skip(8);
  for (let index = first; index <= last && index < USABLE_COLORS; index++) {
    const hasName = chunk.u16() & 1;
    palette[index] = [chunk.u8(), chunk.u8(), chunk.u8(), chunk.u8()];
    if (hasName) chunk.text();
  }
  return palette;
}

/** The short form of a palette, without alpha, whose channels go up to `brightest`. */
export function readShortPalette(chunk: ByteReader, before: Color[], brightest: number): Color[] {
  const palette = [...before];
  const channel = (): number => Math.round((chunk.u8() * 255) / brightest);
  for (let packets = chunk.u16(), index = 0; packets > 0 && index < USABLE_COLORS; packets--) {
    index += chunk.u8();
    for (let count = chunk.u8() || 256; count > 0; count--)
      palette[index++] = [channel(), channel(), channel(), 255];
  }
  return palette;
}

export function readTags(chunk: ByteReader): Tag[] {
  const count = chunk.u16();
  chunk.skip(8);
  return Array.from({ length: count }, () => {
    const [from, to, direction] = [chunk.u16(), chunk.u16(), TAG_DIRECTIONS[chunk.u8()]];
    if (!direction) throw unknownFeature("a tag's direction");
    chunk.skip(12);
    return { name: chunk.text(), from, to, direction };
  });
}

/** A slice that is never shown, or that marks a nine-patch picture, can be no body. */
export function readSlice(chunk: ByteReader): Slice[] {
  const [keys, flags] = [chunk.u32(), chunk.u32()];
  chunk.skip(4);
  const name = chunk.text();
  for (let key = 0; key < keys && !(flags & SliceFlag.NinePatch); key++) {
    chunk.skip(4);
    const slice = { name, x: chunk.i32(), y: chunk.i32(), width: chunk.u32(), height: chunk.u32() };
    if (slice.width > 0 && slice.height > 0) return [slice];
    if (flags & SliceFlag.Pivot) chunk.skip(8);
  }
  return [];
}

export function unknownFeature(feature: string): Refusal {
  return new Refusal(
    `${feature} is unknown to Spritelet. Export a sprite sheet with JSON data, and use that.`,
  );
}
