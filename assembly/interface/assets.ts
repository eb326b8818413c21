// The asset pack: a directory, then the assets, each aligned to 4 bytes. An asset's id is its place
// in the directory, from 1; id 0 is "none". An offset counts from the start of its own asset unless
// it is marked as a pack offset. A string is a u16 length and that many UTF-16 units.

export const enum PackHeader {
  AssetCount = 0, // u32; the entries follow
  Size = 4,
}

export const enum PackEntry {
  Kind = 0, // u32, AssetKind
  Offset = 4, // u32, pack offset
  Length = 8, // u32
  Size = 12,
}

/** Follows the directory. Assets lie in the pack in the order of their ids, and so do bitmaps. */
export const enum BitmapTable {
  Count = 0, // u32; each bitmap's pack offset follows, as a u32
  Size = 4,
}

export const enum AssetKind {
  Sprite = 1,
  TileTable = 2,
  Map = 3,
  Font = 4,
  Sample = 5,
  Tune = 6,
}

/** Every pack starts with these two. */
export const DEFAULT_FONT_ASSET: i32 = 1;
export const TILE_TABLE_ASSET: i32 = 2;

/** A still picture or one animation. Sprites that show the same picture share its bitmap. */
export const enum SpriteHeader {
  Width = 0, // u16
  Height = 2, // u16
  FrameCount = 4, // u16
  Reserved = 6,
  BodyLeft = 8, // i16, the body's offsets inward from the four edges
  BodyTop = 10, // i16
  BodyRight = 12, // i16
  BodyBottom = 14, // i16
  Size = 16, // the frames follow
}

export const enum SpriteFrame {
  Bitmap = 0, // u32, pack offset
  Ticks = 4, // u16, at least 1
  Size = 8,
}

/** The tiles of all maps. Tile 0 is the empty cell; flipped tiles are tiles of their own. */
export const enum TileTableHeader {
  TileCount = 0, // u32, tile 0 included; the tiles follow
  Size = 4,
}

export const enum TileRecord {
  Picture = 0, // u32, pack offset of the bitmap or, with several frames, of SpriteFrame records
  FrameCount = 4, // u16
  Type = 6, // u8, a terrain type number or NO_TILE_TYPE
  Size = 8,
}

/** Stands just before an animated tile's SpriteFrame records. */
export const enum TileAnimation {
  TotalTicks = 0, // u32
  Size = 4,
}

export const MAX_TILE_FRAMES: i32 = 256;

/** A tile that leaves the cell's terrain type to the layers below it. A bare cell is ground. */
export const NO_TILE_TYPE: i32 = 255;
export const MAX_TILE_TYPES: i32 = 30;

/** The built-in terrain type numbers. A game's own follow from `FirstCustom`. */
export const enum TileTypeNumber {
  Ground = 0,
  Water = 1,
  Mud = 2,
  Wall = 3,
  Platform = 4,
  FirstCustom = 5,
}

/**
 * A plane (one layer's tiles, or the terrain types) is cut into chunks of 8×8 cells. Its index holds
 * one u16 chunk number per chunk, row by row; equal chunks are stored once. Tile chunk 0 is empty.
 */
export const CHUNK_SHIFT: i32 = 3;

export const enum MapHeader {
  Columns = 0, // u16
  Rows = 2, // u16
  TileWidth = 4, // u16
  TileHeight = 6, // u16
  LayerCount = 8, // u16
  ObjectCount = 10, // u16
  Background = 12, // i32, RGB565, or -1 for none
  TypeIndex = 16, // u32
  TypeChunks = 20, // u32: 64 u8 each, the type of the topmost tile that has one
  TileChunks = 24, // u32: 64 u16 each, shared by all layers
  Objects = 28, // u32
  Size = 32, // the layers follow, bottom first
}

export const enum MapLayer {
  Flags = 0, // u16, LayerFlag
  Sprite = 2, // u16: the picture of an image layer, 0 on a tile layer
  Index = 4, // u32: a tile layer's chunk index
  OffsetX = 8, // i16
  OffsetY = 10, // i16
  ParallaxX = 12, // i16, 256 moves with the camera
  ParallaxY = 14, // i16
  Name = 16, // u32, string offset
  Size = 20,
}

export const enum LayerFlag {
  AboveObjects = 1,
  RepeatX = 2,
  RepeatY = 4,
  /** Not drawn, though its tiles still give their terrain types. */
  Hidden = 8,
}

export const enum MapObject {
  ClassID = 0, // u16; 0 is a marker, which spawns nothing
  PropertyCount = 2, // u16
  X = 4, // i32, top left corner
  Y = 8, // i32
  Width = 12, // u16, 0 for a point
  Height = 14, // u16
  Name = 16, // u32, string offset
  Properties = 20, // u32
  Key = 24, // u32, from the editor's id: the same whatever else in the map is edited
  Size = 28,
}

export const enum MapProperty {
  Name = 0, // u32, string offset
  Kind = 4, // u32, PropertyKind
  Value = 8, // i32, f32 or string offset
  Size = 12,
}

export const enum PropertyKind {
  /** Also booleans (0 or 1) and colours (0xRRGGBB). */
  Integer = 0,
  Float = 1,
  Text = 2,
  /** The index of another object of the map, or -1. */
  Object = 3,
}

/**
 * A UTF-16 unit finds its glyph in two steps: its high byte gives a page number, and its low byte a
 * glyph number in that page. Glyph 0 stands for every character that the font lacks.
 */
export const enum FontHeader {
  LineHeight = 0, // u16
  GlyphCount = 2, // u16
  Pages = 4, // u32: 256 u16 glyph numbers each
  Glyphs = 8, // u32
  PageNumbers = 12, // 256 u8
  Size = 268,
}

export const enum Glyph {
  Advance = 0, // u8
  Width = 1, // u8
  Height = 2, // u8
  OffsetX = 4, // i16, from the pen
  OffsetY = 6, // i16, from the top of the line
  Bits = 8, // u32: rows of whole bytes, high bit first
  Size = 12,
}

export const MAX_BITMAP_SIDE: i32 = 8192;
export const MAX_BITMAPS: i32 = 65536;

/** Only the renderer reads bitmaps. Their colours are RGB565 in the panel's order: high byte first. */
export const enum BitmapHeader {
  Width = 0, // u16
  Height = 2, // u16
  Format = 4, // u8, BitmapFormat
  MostRuns = 5, // u8, in any one segment: it bounds the work of drawing
  Number = 6, // u16, its place in the bitmap table
  Size = 8,
}

/** What follows a bitmap's header. The formats before `Runs` have no transparent pixel. */
export const enum BitmapFormat {
  /** One colour. */
  Flat = 0,
  /** Every pixel, row by row. */
  Solid = 1,
  /** Solid, two bytes, and the pixels again: one of the two is word-aligned with any target. */
  Twin = 2,
  /** A u32 offset for each segment of each row and one for the end, then the segments' runs. */
  Runs = 3,
  /** Runs, some of which are fills. */
  FillRuns = 4,
  /** FillRuns whose pixels are bytes, padded to an even count. 256 colours follow the last run. */
  PaletteRuns = 5,
}

/** Rows are cut into segments of 64 pixels, so that any pixel is found in bounded time. */
export const SEGMENT_SHIFT: i32 = 6;
export const PALETTE_BYTES: i32 = 512;

/** Opaque pixels within one segment. A segment's runs go from left to right. */
export const enum Run {
  Start = 0, // u8, from the segment's left edge
  Length = 1, // u8, at least 1, plus FILL_RUN if one u16 colour follows in place of the pixels
  Size = 2,
}

export const FILL_RUN: i32 = 128;
/** The longest run of 16-bit pixels. */
export const MAX_COPY_RUN: i32 = 16;
