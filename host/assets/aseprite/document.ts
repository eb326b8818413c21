// An Aseprite file as it is stored, with its pixels still packed.
import type { BlendMode } from "../picture/composite";
import type { Color } from "../picture/picture";
import type { Slice, Tag } from "../sprite/artwork";

export interface Layer {
  /** Its place among all layers, groups included, from the bottom. */
  index: number;
  visible: boolean;
  background: boolean;
  /** From 0 to 1. */
  opacity: number;
  blend?: BlendMode;
  /** Only a group has them. */
  children?: Layer[];
  tileset?: number;
}

/** Pixels in the file's colour mode or, with `tileMasks`, tiles. */
export interface Image {
  width: number;
  height: number;
  data: Buffer;
  compressed: boolean;
  tileMasks?: { bytes: number; id: number; x: number; y: number; diagonal: number };
}

export interface Cel {
  x: number;
  y: number;
  opacity: number;
  zIndex: number;
  image: Image;
}

export interface Tileset {
  tileHeight: number;
  /** All tiles, one under another. None when they are in another file. */
  image?: Image;
  zeroIsEmpty: boolean;
}

export interface DocumentFrame {
  milliseconds: number;
  palette: Color[];
  /** By layer index. */
  cels: Map<number, Cel>;
}

export interface AsepriteDocument {
  width: number;
  height: number;
  /** 4 for RGBA, 2 for grey and alpha, 1 for a palette index. */
  bytesPerPixel: number;
  transparentIndex: number;
  /** Whether a group is drawn by itself first, and then as one layer. */
  composesGroups: boolean;
  layers: Layer[];
  frames: DocumentFrame[];
  tilesets: Map<number, Tileset>;
  tags: Tag[];
  slices: Slice[];
}
