import {
  BitmapFormat,
  BitmapHeader,
  FILL_RUN,
  MAX_BITMAP_SIDE,
  MAX_COPY_RUN,
  PALETTE_BYTES,
  Run,
  SEGMENT_SHIFT,
} from "../../assembly/interface/assets";
import { LEAST_OPAQUE_ALPHA, type Picture } from "../assets/model";
import { toRgb565 } from "../display/color";
import { ByteWriter, checkRange } from "./byte-writer";

const TRANSPARENT: number = -1;
const SEGMENT: number = 1 << SEGMENT_SHIFT;
/** A shorter stretch of one colour is faster to copy than to start a run for. */
const LEAST_FILL_RUN: number = 12;
/** Smaller pictures stay in the flash cache, where plain pixels are the fastest to draw. */
const LEAST_PIXELS_TO_SHRINK: number = 4096;

/** Colours in the panel's byte order, or TRANSPARENT. */
type Colors = Int32Array;
/** Each colour's index. */
type Palette = Map<number, number>;

/** Encodes a picture in the format that suits it, or as a twin. The header's `Number` is left 0. */
export function encodeBitmap(picture: Picture, twin: boolean): Uint8Array {
  const { width, height } = picture;
  checkRange("A picture's width", width, 1, MAX_BITMAP_SIDE);
  checkRange("A picture's height", height, 1, MAX_BITMAP_SIDE);
  const colors = panelColors(picture);
  const opaque = !colors.includes(TRANSPARENT);
  if (opaque && colors.every((color) => color === colors[0])) {
    const out = startBitmap(picture, BitmapFormat.Flat);
    out.append(Uint16Array.of(colors[0]));
    return out.bytes;
  }
  if (colors.length < LEAST_PIXELS_TO_SHRINK) {
    if (opaque) return encodeSolid(picture, colors, twin);
    return encodeRuns(picture, colors, BitmapFormat.Runs);
  }
  const choices = [encodeRuns(picture, colors, BitmapFormat.FillRuns)];
  if (opaque) choices.push(encodeSolid(picture, colors, false));
  const palette = paletteOf(colors);
  if (palette) choices.push(encodeRuns(picture, colors, BitmapFormat.PaletteRuns, palette));
  return choices.reduce((best, choice) => (choice.length < best.length ? choice : best));
}

/** Whether a picture is one that a second copy would make faster to draw. */
export function canBeTwin(picture: Picture): boolean {
  const { width, height } = picture;
  if (width % 2 !== 0 || width * height >= LEAST_PIXELS_TO_SHRINK) return false;
  const colors = panelColors(picture);
  return !colors.includes(TRANSPARENT) && colors.some((color) => color !== colors[0]);
}

function panelColors({ width, height, rgba }: Picture): Colors {
  const colors = new Int32Array(width * height);
  for (let i = 0; i < colors.length; i++) {
    const color = toRgb565(rgba[i * 4], rgba[i * 4 + 1], rgba[i * 4 + 2]);
    const opaque = rgba[i * 4 + 3] >= LEAST_OPAQUE_ALPHA;
    colors[i] = opaque ? (color >> 8) | ((color & 0xff) << 8) : TRANSPARENT;
  }
  return colors;
}

function paletteOf(colors: Colors): Palette | undefined {
  const palette: Palette = new Map();
  for (const color of colors) {
    if (color === TRANSPARENT || palette.has(color)) continue;
    if (palette.size === PALETTE_BYTES / 2) return undefined;
    palette.set(color, palette.size);
  }
  return palette;
}

function startBitmap(picture: Picture, format: BitmapFormat): ByteWriter {
  const out = new ByteWriter();
  out.reserve(BitmapHeader.Size);
  out.set(BitmapHeader.Width, "u16", picture.width);
  out.set(BitmapHeader.Height, "u16", picture.height);
  out.set(BitmapHeader.Format, "u8", format);
  return out;
}

function encodeSolid(picture: Picture, colors: Colors, twin: boolean): Uint8Array {
  const out = startBitmap(picture, twin ? BitmapFormat.Twin : BitmapFormat.Solid);
  const pixels = new Uint16Array(colors);
  out.append(pixels);
  if (twin) {
    out.reserve(2);
    out.append(pixels, 2);
  }
  return out.bytes;
}

function encodeRuns(
  picture: Picture,
  colors: Colors,
  format: BitmapFormat,
  palette?: Palette,
): Uint8Array {
  const { width, height } = picture;
  const out = startBitmap(picture, format);
  const leastFill = format === BitmapFormat.Runs ? Infinity : LEAST_FILL_RUN;
  let mostRuns = 0;
  let entry = out.reserve((height * Math.ceil(width / SEGMENT) + 1) * 4);
  for (let row = 0; row < colors.length; row += width) {
    for (let x = 0; x < width; x += SEGMENT, entry += 4) {
      out.set(entry, "u32", out.length);
      const segment = colors.subarray(row + x, row + Math.min(x + SEGMENT, width));
      mostRuns = Math.max(mostRuns, writeSegment(out, segment, leastFill, palette));
    }
  }
  out.set(entry, "u32", out.length);
  out.set(BitmapHeader.MostRuns, "u8", mostRuns);
  if (palette) {
    const table = new Uint16Array(PALETTE_BYTES / 2);
    table.set([...palette.keys()]);
    out.append(table, 2);
  }
  return out.bytes;
}

/** Returns the number of runs. */
function writeSegment(
  out: ByteWriter,
  colors: Colors,
  leastFill: number,
  palette?: Palette,
): number {
  let runs = 0;
  const sameFrom = (start: number): number => {
    let end = start;
    while (colors[end] === colors[start]) end++;
    return end - start;
  };
  for (let start = 0, end; start < colors.length; start = end) {
    end = start + sameFrom(start);
    if (colors[start] === TRANSPARENT) continue;
    const fill = end - start >= leastFill;
    while (!fill && end < colors.length && colors[end] !== TRANSPARENT) {
      const same = sameFrom(end);
      if (same >= leastFill) break;
      end += same;
    }
    if (!fill && !palette) end = Math.min(end, start + MAX_COPY_RUN);
    const run = out.reserve(Run.Size, 2);
    out.set(run + Run.Start, "u8", start);
    out.set(run + Run.Length, "u8", end - start + (fill ? FILL_RUN : 0));
    const pixels = colors.subarray(start, fill ? start + 1 : end);
    if (fill || !palette) out.append(new Uint16Array(pixels), 2);
    else out.append(new Uint8Array(pixels.map((color) => palette.get(color)!)), 2);
    out.reserve(0, 2);
    runs++;
  }
  return runs;
}
