import {
  BitmapFormat,
  BitmapHeader,
  FontHeader,
  Glyph,
  PackEntry,
  PackHeader,
  SpriteFrame,
  SpriteHeader,
  TileAnimation,
  TileRecord,
} from "../interface/assets";
import { Region } from "./arena";

/** Reads the asset pack, which `checkPack` has passed. No address in it is 0. */
export class Pack {
  static start: usize = 0;
  static size: usize = 0;
  /** The address of tile 0's record. */
  static tiles: usize = 0;
  static tileCount: u32 = 0;
  /** The frame count of the longest tile animation. */
  static mostTileFrames: i32 = 0;
  /** The largest `mostRuns` of any tile. */
  static mostTileRuns: i32 = 0;
  /** Animated tiles change only at multiples of this many ticks. 0 if there are none. */
  static tileBeat: u32 = 0;

  @inline static u8(address: usize): i32 {
    return Region.get<u8>(address, Pack.start, Pack.size);
  }

  @inline static u16(address: usize): i32 {
    return Region.get<u16>(address, Pack.start, Pack.size);
  }

  @inline static i16(address: usize): i32 {
    return Region.get<i16>(address, Pack.start, Pack.size);
  }

  @inline static u32(address: usize): u32 {
    return Region.get<u32>(address, Pack.start, Pack.size);
  }

  @inline static entry(id: i32): usize {
    return Pack.start + PackHeader.Size + (id - 1) * PackEntry.Size;
  }

  @inline static asset(id: i32): usize {
    return Pack.start + Pack.u32(Pack.entry(id) + PackEntry.Offset);
  }

  static hasAsset(id: i32, kind: u32): bool {
    if (u32(id - 1) >= Pack.u32(Pack.start + PackHeader.AssetCount)) return false;
    return Pack.u32(Pack.entry(id) + PackEntry.Kind) == kind;
  }

  @inline static width(bitmap: usize): i32 {
    return Pack.u16(bitmap + BitmapHeader.Width);
  }

  @inline static height(bitmap: usize): i32 {
    return Pack.u16(bitmap + BitmapHeader.Height);
  }

  @inline static format(bitmap: usize): i32 {
    return Pack.u8(bitmap + BitmapHeader.Format);
  }

  @inline static mostRuns(bitmap: usize): i32 {
    return Pack.u8(bitmap + BitmapHeader.MostRuns);
  }

  /** The distance from a solid bitmap's pixels to their second copy, or 0 if there is none. */
  @inline static twin(bitmap: usize): i32 {
    if (Pack.format(bitmap) != BitmapFormat.Twin) return 0;
    return Pack.width(bitmap) * Pack.height(bitmap) * 2 + 2;
  }

  @inline static spriteBitmap(id: i32, frame: u32): usize {
    const sprite = Pack.asset(id);
    const record = (frame % u32(Pack.u16(sprite + SpriteHeader.FrameCount))) * SpriteFrame.Size;
    return Pack.start + Pack.u32(sprite + SpriteHeader.Size + record + SpriteFrame.Bitmap);
  }

  /** What a tile other than 0 shows at a clock. */
  @inline static tileBitmap(tile: i32, clock: u32): usize {
    const record = Pack.tiles + tile * TileRecord.Size;
    const picture = Pack.start + Pack.u32(record + TileRecord.Picture);
    if (Pack.u16(record + TileRecord.FrameCount) == 1) return picture;
    return Pack.frameAt(picture, clock);
  }

  @inline static glyph(font: usize, unit: i32): usize {
    const page = Pack.u8(font + FontHeader.PageNumbers + (unit >> 8));
    const pages = font + Pack.u32(font + FontHeader.Pages);
    const number = Pack.u16(pages + ((page << 8) + (unit & 0xff)) * 2);
    return font + Pack.u32(font + FontHeader.Glyphs) + number * Glyph.Size;
  }

  private static frameAt(frame: usize, clock: u32): usize {
    let ticks = i32(clock % Pack.u32(frame - TileAnimation.Size + TileAnimation.TotalTicks));
    while ((ticks -= Pack.u16(frame + SpriteFrame.Ticks)) >= 0) frame += SpriteFrame.Size;
    return Pack.start + Pack.u32(frame + SpriteFrame.Bitmap);
  }
}
