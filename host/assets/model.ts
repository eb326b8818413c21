// Assets as the importers hand them to the pack encoder: free of any file format.

/** Straight 8-bit RGBA, row by row. */
export interface Picture {
  width: number;
  height: number;
  rgba: Uint8Array;
}

export interface Frame {
  picture: Picture;
  ticks: number;
}

/** A body's offsets inward from a sprite's edges. */
export interface BodyOffsets {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Its frames are all of one size. */
export interface SpriteAsset {
  kind: "sprite";
  frames: Frame[];
  body?: BodyOffsets;
}

export interface Tile {
  frames: Frame[];
  /** A terrain type number; without one, the layers below decide. */
  type?: number;
}

interface LayerPlacement {
  name: string;
  /** LayerFlag bits. */
  flags: number;
  offsetX: number;
  offsetY: number;
  /** 1 moves with the camera, 0 stands still. */
  parallaxX: number;
  parallaxY: number;
}

export interface TileLayer extends LayerPlacement {
  /** Tile numbers, row by row: 0 is empty, and n is `AssetSet.tiles[n - 1]`. */
  cells: Uint16Array;
}

export interface ImageLayer extends LayerPlacement {
  /** The asset id of a sprite. */
  sprite: number;
}

export type PropertyValue =
  { kind: "integer" | "float" | "object"; value: number } | { kind: "text"; value: string };

export interface PlacedObject {
  /** 0 for a marker. */
  classId: number;
  /** The editor's own id for it, by which saves know it again. Without one, its place in the list serves. */
  editorId?: string;
  name: string;
  x: number;
  y: number;
  width: number;
  height: number;
  properties: Map<string, PropertyValue>;
}

export interface MapAsset {
  kind: "map";
  columns: number;
  rows: number;
  tileWidth: number;
  tileHeight: number;
  /** RGB565. */
  background?: number;
  layers: (TileLayer | ImageLayer)[];
  objects: PlacedObject[];
}

export interface FontGlyph {
  advance: number;
  width: number;
  height: number;
  offsetX: number;
  /** From the top of the line. */
  offsetY: number;
  /** Rows of whole bytes, high bit first. */
  bits: Uint8Array;
}

export interface FontAsset {
  kind: "font";
  lineHeight: number;
  /** By UTF-16 unit. */
  glyphs: Map<number, FontGlyph>;
  missing: FontGlyph;
}

/** A sound, already in the mixer's format. */
export interface SoundAsset {
  kind: "sample" | "tune";
  bytes: Uint8Array;
}

export type Asset = SpriteAsset | MapAsset | FontAsset | SoundAsset;

export interface AssetSet {
  defaultFont: FontAsset;
  tiles: Tile[];
  /** `assets[i]` gets the asset id FIRST_GAME_ASSET + i. */
  assets: Asset[];
}

export const FIRST_GAME_ASSET: number = 3;

/** A pixel with less alpha is not drawn; any other is drawn opaque. */
export const LEAST_OPAQUE_ALPHA: number = 128;
