// Checks all of a pack that the renderer reads. No two assets overlap, and the tables within one
// may not add up to more than its length, so the time is linear in the pack's size.

import {
  AssetKind,
  CHUNK_SHIFT,
  FontHeader,
  Glyph,
  MapHeader,
  MapLayer,
  MAX_BITMAP_SIDE,
  MAX_TILE_FRAMES,
  PackEntry,
  PackHeader,
  SpriteFrame,
  SpriteHeader,
  TILE_TABLE_ASSET,
  TileAnimation,
  TileRecord,
  TileTableHeader,
} from "../../interface/assets";
import { Pack } from "../pack";
import { TILE_CHUNK_BYTES } from "../tile-layer";
import { checkBitmaps, fits, isBitmap } from "./check-bitmaps";

const MAX_ID: u32 = 0xffff;

export function checkPack(start: usize, size: u32): bool {
  Pack.start = start;
  Pack.size = size;
  if (start % 4 != 0 || i32(size) < PackHeader.Size) return false;
  const count = Pack.u32(start + PackHeader.AssetCount);
  if (count > MAX_ID || !checkBitmaps(PackHeader.Size + count * PackEntry.Size)) return false;
  if (!Pack.hasAsset(TILE_TABLE_ASSET, AssetKind.TileTable)) return false;
  // A map may only follow the tile table, against which its tiles are checked.
  Pack.tileCount = 0;
  for (let id = 1, free: u32 = 0; id <= i32(count); id++) {
    const entry = Pack.entry(id);
    const offset = Pack.u32(entry + PackEntry.Offset);
    const length = Pack.u32(entry + PackEntry.Length);
    if (offset < free || !fits(offset, length, size)) return false;
    free = offset + length;
    const kind = i32(Pack.u32(entry + PackEntry.Kind));
    if (id == TILE_TABLE_ASSET && !checkTiles(offset, length)) return false;
    if (kind == AssetKind.Sprite && !checkSprite(start + offset, length)) return false;
    if (kind == AssetKind.Map && !checkMap(start + offset, length)) return false;
    if (kind == AssetKind.Font && !checkFont(start + offset, length)) return false;
  }
  return true;
}

function checkSprite(sprite: usize, length: u32): bool {
  if (!fits(0, SpriteHeader.Size, length)) return false;
  const count = Pack.u16(sprite + SpriteHeader.FrameCount);
  if (!fits(SpriteHeader.Size, count * SpriteFrame.Size, length)) return false;
  return checkFrames(sprite + SpriteHeader.Size, count) != 0;
}

/** Returns the frames' ticks in all, or 0 if there is a bad frame or none. */
function checkFrames(frame: usize, count: i32): u32 {
  let total: u32 = 0;
  for (; count > 0; count--, frame += SpriteFrame.Size) {
    const ticks = Pack.u16(frame + SpriteFrame.Ticks);
    if (ticks == 0 || !isBitmap(Pack.u32(frame + SpriteFrame.Bitmap))) return 0;
    total += ticks;
  }
  return total;
}

function checkTiles(offset: u32, length: u32): bool {
  if (!fits(0, TileTableHeader.Size, length)) return false;
  const count = Pack.u32(Pack.start + offset + TileTableHeader.TileCount);
  if (count - 1 > MAX_ID || !fits(TileTableHeader.Size, count * TileRecord.Size, length)) {
    return false;
  }
  Pack.tiles = Pack.start + offset + TileTableHeader.Size;
  Pack.tileCount = count;
  Pack.mostTileFrames = 1;
  Pack.tileBeat = Pack.mostTileRuns = 0;
  if (Pack.u16(Pack.tiles + TileRecord.FrameCount) != 0) return false;
  for (let tile: u32 = 1, budget = i32(length); tile < count; tile++) {
    const record = Pack.tiles + tile * TileRecord.Size;
    const picture = Pack.u32(record + TileRecord.Picture);
    const frames = Pack.u16(record + TileRecord.FrameCount);
    if (frames == 1) {
      if (!isBitmap(picture)) return false;
      noteTileBitmap(picture);
      continue;
    }
    const animation = picture - TileAnimation.Size;
    const bytes = TileAnimation.Size + frames * SpriteFrame.Size;
    if (frames > MAX_TILE_FRAMES || (budget -= bytes) < 0) return false;
    if (!fits(animation - offset, bytes, length)) return false;
    const ticks = checkFrames(Pack.start + picture, frames);
    if (ticks == 0 || ticks != Pack.u32(Pack.start + animation + TileAnimation.TotalTicks)) {
      return false;
    }
    noteAnimation(Pack.start + picture, frames);
  }
  return true;
}

function noteTileBitmap(offset: u32): void {
  Pack.mostTileRuns = max(Pack.mostTileRuns, Pack.mostRuns(Pack.start + offset));
}

function noteAnimation(frame: usize, count: i32): void {
  Pack.mostTileFrames = max(Pack.mostTileFrames, count);
  for (; count > 0; count--, frame += SpriteFrame.Size) {
    noteTileBitmap(Pack.u32(frame + SpriteFrame.Bitmap));
    Pack.tileBeat = commonDivisor(Pack.tileBeat, Pack.u16(frame + SpriteFrame.Ticks));
  }
}

function commonDivisor(first: u32, second: u32): u32 {
  while (second != 0) {
    const rest = first % second;
    first = second;
    second = rest;
  }
  return first;
}

function checkMap(map: usize, length: u32): bool {
  if (!fits(0, MapHeader.Size, length)) return false;
  const width = Pack.u16(map + MapHeader.TileWidth);
  const height = Pack.u16(map + MapHeader.TileHeight);
  if (min(width, height) < 1 || max(width, height) > MAX_BITMAP_SIDE) return false;
  const layers = Pack.u16(map + MapHeader.LayerCount);
  if (!fits(MapHeader.Size, layers * MapLayer.Size, length)) return false;

  const across = ((Pack.u16(map + MapHeader.Columns) - 1) >> CHUNK_SHIFT) + 1;
  const indexBytes = across * (((Pack.u16(map + MapHeader.Rows) - 1) >> CHUNK_SHIFT) + 1) * 2;
  let lastChunk = 0;
  for (let i = 0, budget = i32(length); i < layers; i++) {
    const layer = map + MapHeader.Size + i * MapLayer.Size;
    if (Pack.u16(layer + MapLayer.Sprite) != 0) continue;
    const index = Pack.u32(layer + MapLayer.Index);
    if ((budget -= indexBytes) < 0 || !fits(index, indexBytes, length)) return false;
    lastChunk = max(lastChunk, largestU16(map + index, indexBytes));
  }
  const chunks = Pack.u32(map + MapHeader.TileChunks);
  const chunkBytes = (lastChunk + 1) * TILE_CHUNK_BYTES;
  if (!fits(chunks, chunkBytes, length)) return false;
  return u32(largestU16(map + chunks, chunkBytes)) < Pack.tileCount;
}

function checkFont(font: usize, length: u32): bool {
  if (!fits(0, FontHeader.Size, length)) return false;
  let lastPage = 0;
  for (let high = 0; high < 256; high++) {
    lastPage = max(lastPage, Pack.u8(font + FontHeader.PageNumbers + high));
  }
  const pages = Pack.u32(font + FontHeader.Pages);
  const pageBytes = (lastPage + 1) * 256 * 2;
  const glyphs = Pack.u32(font + FontHeader.Glyphs);
  const count = Pack.u16(font + FontHeader.GlyphCount);
  if (!fits(pages, pageBytes, length) || !fits(glyphs, count * Glyph.Size, length)) return false;
  for (let i = 0; i < count; i++) {
    const glyph = font + glyphs + i * Glyph.Size;
    const bits = Pack.u32(glyph + Glyph.Bits);
    const bytes = ((Pack.u8(glyph + Glyph.Width) + 7) >> 3) * Pack.u8(glyph + Glyph.Height);
    if (bits > length || u32(bytes) > length - bits) return false;
  }
  return largestU16(font + pages, pageBytes) < count;
}

function largestU16(address: usize, bytes: i32): i32 {
  let largest = 0;
  for (let i = 0; i < bytes; i += 2) largest = max(largest, Pack.u16(address + i));
  return largest;
}
