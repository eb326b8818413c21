import { MAX_NESTING } from "../../project/json-file";
import { ByteReader } from "../byte-reader";
import { checkLimit, MAX_FRAMES, MAX_LAYERS } from "../limits";
import { checkPictureSize } from "../picture/picture";
import { damaged, Refusal } from "../refusal";
import { DEFAULT_MILLISECONDS } from "../timing";
import { BLEND_MODES } from "./blend-modes";
import {
  readCel,
  readPalette,
  readShortPalette,
  readSlice,
  readTags,
  readTileset,
  unknownFeature,
} from "./chunks";
import type { AsepriteDocument, DocumentFrame, Layer } from "./document";

const HEADER_BYTES: number = 128;
const FRAME_MAGIC: number = 0xf1fa;
const CHUNK_HEADER_BYTES: number = 6;

const enum FileFlag {
  LayerOpacity = 1,
  ComposeGroups = 2,
}

const enum LayerFlag {
  Visible = 1,
  Background = 8,
  Reference = 64,
}

const enum LayerType {
  Group = 1,
  Tilemap = 2,
}

const enum ChunkType {
  ShortPalette = 0x0004,
  SixBitPalette = 0x0011,
  Layer = 0x2004,
  Cel = 0x2005,
  Tags = 0x2018,
  Palette = 0x2019,
  Slice = 0x2022,
  Tileset = 0x2023,
}

export function readDocument(file: Buffer): AsepriteDocument {
  const reader = new ByteReader(file);
  const header = new ByteReader(reader.bytes(HEADER_BYTES));
  header.skip(6);
  const [frameCount, width, height, depth] = [
    header.u16(),
    header.u16(),
    header.u16(),
    header.u16(),
  ];
  const [flags, speed] = [header.u32(), header.u16()];
  header.skip(8);
  const transparentIndex = header.u8();
  header.skip(5);
  const [pixelWidth, pixelHeight] = [header.u8(), header.u8()];
  checkPictureSize(width, height);
  checkLimit(frameCount, MAX_FRAMES, "frames");
  if (frameCount === 0 || ![8, 16, 32].includes(depth)) throw damaged("a bad header");
  if (pixelWidth && pixelHeight && pixelWidth !== pixelHeight) {
    throw new Refusal(
      `its pixels are ${pixelWidth}:${pixelHeight}, and a panel's are square. ` +
        "Choose square pixels in Sprite > Properties, or export a PNG with the ratio applied.",
    );
  }
  const document: AsepriteDocument = {
    width,
    height,
    bytesPerPixel: depth / 8,
    transparentIndex,
    composesGroups: (flags & FileFlag.ComposeGroups) !== 0,
    layers: [],
    frames: [],
    tilesets: new Map(),
    tags: [],
    slices: [],
  };
  const frames = new FrameReader(document, (flags & FileFlag.LayerOpacity) !== 0);
  for (let frame = 0; frame < frameCount; frame++) {
    frames.read(new ByteReader(reader.bytes(reader.u32() - 4)), speed || DEFAULT_MILLISECONDS);
  }
  return document;
}

class FrameReader {
  /** For each level of nesting, the list that a layer of that level joins. */
  private readonly levels: Layer[][];
  private layerCount: number = 0;
  private hasFullPalette: boolean = false;

  constructor(
    private readonly document: AsepriteDocument,
    private readonly hasOpacity: boolean,
  ) {
    this.levels = [document.layers];
  }

  read(reader: ByteReader, defaultMilliseconds: number): void {
    if (reader.u16() !== FRAME_MAGIC) throw damaged("a bad frame header");
    const [oldCount, milliseconds] = [reader.u16(), reader.u16() || defaultMilliseconds];
    reader.skip(2);
    const { frames } = this.document;
    const frame = { milliseconds, palette: frames.at(-1)?.palette ?? [], cels: new Map() };
    frames.push(frame);
    for (let count = reader.u32() || oldCount; count > 0; count--) {
      const [size, type] = [reader.u32(), reader.u16()];
      this.readChunk(type, new ByteReader(reader.bytes(size - CHUNK_HEADER_BYTES)), frame);
    }
  }

  private readChunk(type: number, chunk: ByteReader, frame: DocumentFrame): void {
    const { document } = this;
    if (type === ChunkType.Layer) this.readLayer(chunk);
    else if (type === ChunkType.Cel) frame.cels.set(...readCel(chunk, document.frames));
    else if (type === ChunkType.Tileset) document.tilesets.set(...readTileset(chunk));
    else if (type === ChunkType.Tags) document.tags = readTags(chunk);
    else if (type === ChunkType.Slice) document.slices.push(...readSlice(chunk));
    else if (type === ChunkType.Palette) {
      frame.palette = readPalette(chunk, frame.palette);
      this.hasFullPalette = true;
    } else if (
      (type === ChunkType.ShortPalette || type === ChunkType.SixBitPalette) &&
      !this.hasFullPalette
    ) {
      frame.palette = readShortPalette(
        chunk,
        frame.palette,
        type === ChunkType.SixBitPalette ? 63 : 255,
      );
    }
  }

  private readLayer(chunk: ByteReader): void {
    const [flags, type, level] = [chunk.u16(), chunk.u16(), chunk.u16()];
    chunk.skip(4);
    const [mode, opacity] = [chunk.u16(), chunk.u8()];
    chunk.skip(3);
    const name = chunk.text();
    if (type > LayerType.Tilemap) throw unknownFeature(`the type of layer "${name}"`);
    if (mode >= BLEND_MODES.length) throw unknownFeature(`the blend mode of layer "${name}"`);
    if (level >= this.levels.length) throw damaged(`layer "${name}" is in no group`);
    checkLimit(level, MAX_NESTING, "groups inside each other");
    checkLimit(++this.layerCount, MAX_LAYERS, "layers");
    const background = (flags & LayerFlag.Background) !== 0;
    const layer: Layer = {
      index: this.layerCount - 1,
      visible: (flags & (LayerFlag.Visible | LayerFlag.Reference)) === LayerFlag.Visible,
      background,
      opacity: this.hasOpacity && !background ? opacity / 255 : 1,
      blend: background ? undefined : BLEND_MODES[mode],
      children: type === LayerType.Group ? [] : undefined,
      tileset: type === LayerType.Tilemap ? chunk.u32() : undefined,
    };
    this.levels[level].push(layer);
    this.levels.length = level + 1;
    if (layer.children) this.levels.push(layer.children);
  }
}
