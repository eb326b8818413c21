import { PNG } from "pngjs";
import { ByteReader } from "../byte-reader";
import { inflateExactly } from "../inflate";
import type { Picture } from "../model";
import { damaged, decoding, Refusal } from "../refusal";
import { checkPictureSize } from "./picture";

const SIGNATURE_BYTES: number = 8;
const HEADER_BYTES: number = 13;
const CHANNELS_BY_COLOR_TYPE: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
/** Each pass of an interlaced picture: its first column and row, and its steps across and down. */
const ADAM7_PASSES: number[][] = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

/** Decodes a PNG of any colour type and depth. */
export function decodePng(bytes: Uint8Array): Picture {
  const file = checkPng(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  const { width, height, data } = decoding(() => PNG.sync.read(file));
  return { width, height, rgba: new Uint8Array(data) };
}

export function encodePng({ width, height, rgba }: Picture): Uint8Array {
  const data = Buffer.from(rgba.buffer, rgba.byteOffset, rgba.length);
  // Pixel art packs well without filters, and choosing them takes most of the time.
  return PNG.sync.write({ width, height, data } as PNG, { filterType: 0, deflateStrategy: 0 });
}

/**
 * The decoder sets no limits, pads short pixel data and rejects bytes after the end. This checks
 * the sizes first, and returns the file up to its end.
 */
function checkPng(file: Buffer): Buffer {
  const reader = new ByteReader(file);
  reader.skip(SIGNATURE_BYTES);
  const headers: Buffer[] = [];
  const pixelData: Buffer[] = [];
  for (let type = ""; type !== "IEND"; reader.skip(4)) {
    const length = reader.bytes(4).readUInt32BE();
    type = reader.bytes(4).toString("latin1");
    const data = reader.bytes(length);
    if (type === "IHDR") headers.push(data);
    if (type === "IDAT") pixelData.push(data);
    if (type === "acTL" && length >= 4 && data.readUInt32BE() > 1) {
      throw new Refusal("animated PNG is not supported. Export a sprite sheet or a GIF.");
    }
  }
  if (headers.length !== 1 || headers[0].length !== HEADER_BYTES) throw damaged("a bad header");
  inflateExactly(Buffer.concat(pixelData), filteredSize(headers[0]));
  return file.subarray(0, file.length - reader.left);
}

function filteredSize(header: Buffer): number {
  const [width, height] = [header.readUInt32BE(0), header.readUInt32BE(4)];
  checkPictureSize(width, height);
  const bits = header[8] * CHANNELS_BY_COLOR_TYPE[header[9]];
  if (!(bits > 0 && header[8] <= 16)) throw damaged("an unknown colour type");
  let size = 0;
  for (const [x, y, stepX, stepY] of header[12] ? ADAM7_PASSES : [[0, 0, 1, 1]]) {
    const [columns, rows] = [Math.ceil((width - x) / stepX), Math.ceil((height - y) / stepY)];
    if (columns > 0 && rows > 0) size += rows * (1 + Math.ceil((columns * bits) / 8));
  }
  return size;
}
