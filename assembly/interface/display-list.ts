// What a game submits each tick: a header, then commands, drawn in order. Positions are screen
// pixels. Colours are plain RGB565 numbers. Bytes that a command does not use are zero.

export const MAX_DISPLAY_LIST_BYTES: i32 = 8192;

export const enum ListHeader {
  Background = 0, // u16; two zero bytes follow
  Clock = 4, // u32, ticks: picks the frame of animated tiles
  CameraX = 8, // i32: only a hint for hardware scroll, it moves nothing
  CameraY = 12, // i32
  Size = 16,
}

export const enum Op {
  Sprite = 1,
  TransformedSprite = 2,
  TileLayer = 3,
  Rectangle = 4,
  Ellipse = 5,
  Line = 6,
  Text = 7,
}

/** What every command starts with. Text and tile layers add a payload, padded to 4 bytes. */
export const enum Command {
  Op = 0, // u8
  Flags = 1, // u8, DrawFlag
  Asset = 2, // u16; a sprite command with asset 0 draws nothing
  X = 4, // i16
  Y = 6, // i16
  Size = 16,
}

export const enum DrawFlag {
  FlipX = 1,
  FlipY = 2,
  /** Op.Sprite: every opaque pixel takes the command's colour. */
  Silhouette = 4,
  /** Op.Sprite: the picture repeats both ways along that axis, across the whole screen. */
  RepeatX = 8,
  RepeatY = 16,
  /** Op.Rectangle and Op.Ellipse: only the outermost pixel. */
  Outline = 32,
  /** Op.Text: X is the middle (pen = X - (width >> 1)) or the right end of the line. */
  AlignCenter = 64,
  AlignRight = 128,
}

/** X, Y is the top left corner. */
export const enum SpriteCommand {
  Frame = 8, // u16, taken modulo the frame count
  Color = 10, // u16
}

/** X, Y is the top left corner before the sprite is flipped, scaled and turned about its middle. */
export const enum TransformedSpriteCommand {
  Frame = 8, // u16, taken modulo the frame count
  Angle = 10, // u16, clockwise, 65536 to a turn
  ScaleX = 12, // u16, 256 is full size, 0 draws nothing
  ScaleY = 14, // u16
}

/** Asset is a map. In place of X and Y stand the layer and the number of TileChange records. */
export const enum TileLayerCommand {
  Layer = 4, // u16
  ChangeCount = 6, // u16
  ScrollX = 8, // i32, the layer's pixel at the screen's top left corner; may be outside the map
  ScrollY = 12, // i32
}

/** A visible cell that differs from the map. Sorted by row, then column, and never twice. */
export const enum TileChange {
  Column = 0, // u8, counted from max(0, floor(ScrollX / tile width))
  Row = 1, // u8, likewise
  Tile = 2, // u16
  Size = 4,
}

/** A rectangle, or the ellipse inside it. X, Y is the top left corner. */
export const enum ShapeCommand {
  Width = 8, // u16
  Height = 10, // u16
  Color = 12, // u16
}

/** From X, Y to the end point, both drawn. */
export const enum LineCommand {
  EndX = 8, // i16
  EndY = 10, // i16
  Color = 12, // u16
}

/** One line in the font that Asset names; Y is its top. The payload is UTF-16 units. */
export const enum TextCommand {
  Length = 8, // u16, units
  Scale = 10, // u16, a whole factor from 1 to MAX_TEXT_SCALE
  Color = 12, // u16
}

export const MAX_TEXT_SCALE: i32 = 8;
