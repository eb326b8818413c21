import { ByteReader } from "../byte-reader";
import type { Picture } from "../model";
import { damaged, Refusal } from "../refusal";
import { createPicture, hasAlpha } from "./picture";
import { decodePng } from "./png";

const FILE_HEADER_BYTES: number = 14;

/** The sizes of the information header tell its versions apart. */
const enum HeaderSize {
  Os2First = 12,
  WithColorMasks = 52,
  WithAlphaMask = 56,
  Os2Second = 64,
}

const enum Compression {
  None = 0,
  Runs8 = 1,
  Runs4 = 2,
  Masks = 3,
  Png = 5,
  MasksWithAlpha = 6,
}

interface Header {
  width: number;
  /** Negative when the top row comes first. */
  height: number;
  depth: number;
  compression: number;
  /** The bits of red, green, blue and alpha. */
  masks: number[];
  /** Blue, green and red of each colour. */
  palette: Buffer[];
}

/** Decodes a Windows or OS/2 bitmap. */
export function decodeBmp(file: Buffer): Picture {
  const reader = new ByteReader(file);
  reader.skip(FILE_HEADER_BYTES - 4);
  const start = reader.u32();
  const header = readHeader(reader, file.length - start);
  const data = new ByteReader(file.subarray(start));
  if (header.compression === Compression.Png) return decodePng(file.subarray(start));

  const picture = createPicture(header.width, Math.abs(header.height));
  const { rgba, width, height } = picture;
  const offsetOf = (x: number, row: number): number =>
    ((header.height < 0 ? row : height - 1 - row) * width + x) * 4;
  const putIndex = (x: number, row: number, index: number): void => {
    if (x >= width || row >= height) return;
    const [color, at] = [header.palette[index], offsetOf(x, row)];
    for (let channel = 0; color && channel < 3; channel++) rgba[at + channel] = color[2 - channel];
    rgba[at + 3] = 255;
  };
  if (header.compression === Compression.Runs8 || header.compression === Compression.Runs4) {
    readRuns(data, header, putIndex);
    return picture;
  }

  const { depth, masks } = header;
  const rowBytes = Math.ceil((width * depth) / 8);
  for (let row = 0; row < height; row++) {
    const bytes = data.bytes(rowBytes);
    if (row + 1 < height) data.skip(-rowBytes & 3);
    for (let x = 0; x < width; x++) {
      if (depth <= 8) putIndex(x, row, indexAt(bytes, x, depth));
      else putMasked(rgba, offsetOf(x, row), bytes.readUIntLE((x * depth) / 8, depth / 8), masks);
    }
  }
  // Many programs declare alpha and leave it zero.
  if (!hasAlpha(picture, 1, 255)) for (let at = 3; at < rgba.length; at += 4) rgba[at] = 255;
  return picture;
}

function readHeader(reader: ByteReader, pixelBytes: number): Header {
  const size = reader.u32();
  const isFirst = size === HeaderSize.Os2First;
  const fields = new ByteReader(
    Buffer.concat([reader.bytes(size - 4), Buffer.alloc(HeaderSize.WithAlphaMask)]),
  );
  const [width, height] = isFirst ? [fields.u16(), fields.u16()] : [fields.i32(), fields.i32()];
  fields.skip(2);
  const [depth, compression] = [fields.u16(), fields.u32()];
  fields.skip(20);
  const hasMasks = compression === Compression.Masks || compression === Compression.MasksWithAlpha;
  const depths = [[1, 2, 4, 8, 16, 24, 32], [8], [4], [16, 24, 32], [], [depth], [16, 32]][
    compression
  ];
  if (!depths?.includes(depth) || (hasMasks && size === HeaderSize.Os2Second)) {
    throw new Refusal(
      `BMP of ${depth} bits with compression ${compression} is not supported. Export it as PNG.`,
    );
  }

  let masks = depth === 16 ? [0x7c00, 0x3e0, 0x1f, 0] : [0xff0000, 0xff00, 0xff, 0];
  const source = size < HeaderSize.WithColorMasks ? reader : fields;
  if (hasMasks) {
    const hasAlphaMask = source === fields || compression === Compression.MasksWithAlpha;
    masks = [source.u32(), source.u32(), source.u32(), hasAlphaMask ? source.u32() : 0];
  } else if (depth === 32 && size >= HeaderSize.WithAlphaMask && size !== HeaderSize.Os2Second) {
    fields.skip(12);
    masks[3] = fields.u32();
  }

  const entryBytes = isFirst ? 3 : 4;
  const count =
    depth > 8 ? 0 : Math.min(2 ** depth, Math.floor((reader.left - pixelBytes) / entryBytes));
  if (depth <= 8 && count < 1 && compression !== Compression.Png)
    throw damaged("it has no palette");
  const palette = Array.from({ length: count }, () => reader.bytes(entryBytes));
  return { width, height, depth, compression, masks, palette };
}

function indexAt(bytes: Uint8Array, x: number, depth: number): number {
  return (bytes[(x * depth) >> 3] >> (8 - depth - ((x * depth) & 7))) & ((1 << depth) - 1);
}

function putMasked(rgba: Uint8Array, at: number, pixel: number, masks: number[]): void {
  for (let channel = 0; channel < 4; channel++) {
    const mask = masks[channel];
    rgba[at + channel] = mask ? (((pixel & mask) >>> 0) * 255) / mask + 0.5 : 0;
  }
}

const enum Escape {
  EndOfRow = 0,
  EndOfPicture = 1,
  Jump = 2,
}

/** Pixels that the runs jump over stay transparent. */
function readRuns(
  data: ByteReader,
  { width, height, depth }: Header,
  put: (x: number, row: number, index: number) => void,
): void {
  for (let x = 0, row = 0; row < Math.abs(height);) {
    const [count, code] = [data.u8(), data.u8()];
    if (count > 0) {
      const pair = depth === 4 ? [code >> 4, code & 15] : [code, code];
      for (let step = 0; step < count && x < width; step++) put(x++, row, pair[step & 1]);
    } else if (code === Escape.EndOfRow) {
      [x, row] = [0, row + 1];
    } else if (code === Escape.EndOfPicture) {
      return;
    } else if (code === Escape.Jump) {
      [x, row] = [x + data.u8(), row + data.u8()];
    } else {
      const bytes = data.bytes(Math.ceil((code * depth) / 16) * 2);
      for (let step = 0; step < code; step++) put(x++, row, indexAt(bytes, step, depth));
    }
  }
}
