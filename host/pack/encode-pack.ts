import {
  AssetKind,
  BitmapHeader,
  BitmapTable,
  MAX_BITMAPS,
  MAX_TILE_FRAMES,
  MAX_TILE_TYPES,
  NO_TILE_TYPE,
  PackEntry,
  PackHeader,
  SpriteFrame,
  SpriteHeader,
  TileAnimation,
  TileRecord,
  TileTableHeader,
} from "../../assembly/interface/assets";
import type { Asset, AssetSet, Frame, Picture, SpriteAsset, Tile } from "../assets/model";
import { BlockPool } from "./block-pool";
import { ByteWriter, checkRange } from "./byte-writer";
import { canBeTwin, encodeBitmap } from "./encode-bitmap";
import { encodeFont } from "./encode-font";
import { encodeMap } from "./encode-map";

/** The flash that second copies of tiles may take. */
const TWIN_BUDGET_BYTES: number = 64 << 10;
const MAX_ID: number = 0xffff;
const KINDS = {
  sprite: AssetKind.Sprite,
  tiles: AssetKind.TileTable,
  map: AssetKind.Map,
  font: AssetKind.Font,
  sample: AssetKind.Sample,
  tune: AssetKind.Tune,
};

/** Each picture's pack offset. */
type BitmapOffsets = Map<Picture, number>;

/** An unchanged file gives the next build the same pictures, so an edit encodes only its own. */
const encoded: WeakMap<Picture, { twin: boolean; bytes: Uint8Array }> = new WeakMap();

/** Encodes a game's assets as `assembly/interface/assets.ts` lays them out. */
export function encodePack(set: AssetSet): Uint8Array {
  const assets: (Asset | { kind: "tiles" })[] = [set.defaultFont, { kind: "tiles" }, ...set.assets];
  checkRange("The number of assets", assets.length, 0, MAX_ID);
  checkRange("The number of different tiles", set.tiles.length, 0, MAX_ID);
  const out = new ByteWriter();
  out.reserve(PackHeader.Size + assets.length * PackEntry.Size);
  out.set(PackHeader.AssetCount, "u32", assets.length);
  const bitmaps = writeBitmaps(out, set);
  assets.forEach((asset, i) => {
    const start = out.reserve(0);
    if (asset.kind === "sprite") writeSprite(out, asset, bitmaps);
    else if (asset.kind === "tiles") writeTiles(out, set.tiles, bitmaps);
    else if (asset.kind === "map") out.append(encodeMap(asset, set.tiles));
    else if (asset.kind === "font") out.append(encodeFont(asset));
    else out.append(asset.bytes);
    const entry = PackHeader.Size + i * PackEntry.Size;
    out.set(entry + PackEntry.Kind, "u32", KINDS[asset.kind]);
    out.set(entry + PackEntry.Offset, "u32", start);
    out.set(entry + PackEntry.Length, "u32", out.length - start);
  });
  out.reserve(0);
  return out.bytes.slice();
}

function writeBitmaps(out: ByteWriter, set: AssetSet): BitmapOffsets {
  const twins = chooseTwins(set);
  const animations = [...set.tiles, ...set.assets.filter((asset) => asset.kind === "sprite")];
  const pool = new BlockPool<Uint8Array>();
  const numbers = new Map<Picture, number>();
  for (const { picture } of animations.flatMap((animation) => animation.frames)) {
    if (numbers.has(picture)) continue;
    numbers.set(picture, pool.add(bitmapOf(picture, twins.has(picture))));
  }
  checkRange("The number of different pictures", pool.blocks.length, 0, MAX_BITMAPS);
  const table = out.reserve(BitmapTable.Size + pool.blocks.length * 4);
  out.set(table + BitmapTable.Count, "u32", pool.blocks.length);
  const offsets = pool.blocks.map((bitmap, number) => {
    const offset = out.append(bitmap);
    out.set(offset + BitmapHeader.Number, "u16", number);
    out.set(table + BitmapTable.Size + number * 4, "u32", offset);
    return offset;
  });
  return new Map([...numbers].map(([picture, number]) => [picture, offsets[number]]));
}

function bitmapOf(picture: Picture, twin: boolean): Uint8Array {
  let known = encoded.get(picture);
  if (known?.twin !== twin)
    encoded.set(picture, (known = { twin, bytes: encodeBitmap(picture, twin) }));
  return known.bytes;
}

/** The pictures of the tiles that fill the most cells, as far as the budget goes. */
function chooseTwins(set: AssetSet): Set<Picture> {
  const uses = new Uint32Array(set.tiles.length + 1);
  for (const layer of set.assets.flatMap((asset) => (asset.kind === "map" ? asset.layers : []))) {
    if ("cells" in layer) for (const tile of layer.cells) uses[tile]++;
  }
  const ranked = [...set.tiles.keys()].sort((a, b) => uses[b + 1] - uses[a + 1]);
  const twins = new Set<Picture>();
  let bytes = 0;
  for (const { picture } of ranked.flatMap((index) => set.tiles[index].frames)) {
    if (twins.has(picture) || !canBeTwin(picture)) continue;
    bytes += picture.width * picture.height * 2;
    if (bytes > TWIN_BUDGET_BYTES) break;
    twins.add(picture);
  }
  return twins;
}

function writeFrames(out: ByteWriter, frames: Frame[], bitmaps: BitmapOffsets): void {
  for (const { picture, ticks } of frames) {
    checkRange("A frame's duration in ticks", ticks, 1, 0xffff);
    const record = out.reserve(SpriteFrame.Size);
    out.set(record + SpriteFrame.Bitmap, "u32", bitmaps.get(picture)!);
    out.set(record + SpriteFrame.Ticks, "u16", ticks);
  }
}

function writeSprite(out: ByteWriter, { frames, body }: SpriteAsset, bitmaps: BitmapOffsets): void {
  checkRange("A sprite's number of frames", frames.length, 1, 0xffff);
  const { width, height } = frames[0].picture;
  for (const { picture } of frames) {
    checkRange("The width of a sprite's later frame", picture.width, width, width);
    checkRange("The height of a sprite's later frame", picture.height, height, height);
  }
  const header = out.reserve(SpriteHeader.Size);
  out.set(header + SpriteHeader.Width, "u16", width);
  out.set(header + SpriteHeader.Height, "u16", height);
  out.set(header + SpriteHeader.FrameCount, "u16", frames.length);
  out.set(header + SpriteHeader.BodyLeft, "i16", body?.left ?? 0, "A body's left offset");
  out.set(header + SpriteHeader.BodyTop, "i16", body?.top ?? 0, "A body's top offset");
  out.set(header + SpriteHeader.BodyRight, "i16", body?.right ?? 0, "A body's right offset");
  out.set(header + SpriteHeader.BodyBottom, "i16", body?.bottom ?? 0, "A body's bottom offset");
  writeFrames(out, frames, bitmaps);
}

function writeTiles(out: ByteWriter, tiles: Tile[], bitmaps: BitmapOffsets): void {
  const table = out.reserve(TileTableHeader.Size + (tiles.length + 1) * TileRecord.Size);
  out.set(table + TileTableHeader.TileCount, "u32", tiles.length + 1);
  let record = table + TileTableHeader.Size;
  out.set(record + TileRecord.Type, "u8", NO_TILE_TYPE);
  for (const { frames, type } of tiles) {
    record += TileRecord.Size;
    checkRange("A tile's number of frames", frames.length, 1, MAX_TILE_FRAMES);
    checkRange("A tile's terrain type number", type ?? 0, 0, MAX_TILE_TYPES - 1);
    out.set(record + TileRecord.FrameCount, "u16", frames.length);
    out.set(record + TileRecord.Type, "u8", type ?? NO_TILE_TYPE);
    if (frames.length === 1) {
      out.set(record + TileRecord.Picture, "u32", bitmaps.get(frames[0].picture)!);
      continue;
    }
    const totalTicks = frames.reduce((sum, frame) => sum + frame.ticks, 0);
    out.set(out.reserve(TileAnimation.Size) + TileAnimation.TotalTicks, "u32", totalTicks);
    out.set(record + TileRecord.Picture, "u32", out.length);
    writeFrames(out, frames, bitmaps);
  }
}
