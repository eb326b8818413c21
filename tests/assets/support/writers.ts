// Writers of the binary formats, from their specifications, for tests to make their own files.
import { crc32, deflateSync } from "node:zlib";
import { GifWriter } from "omggif";
import { COLORS, join, picture, u16, u32 } from "./pictures";

export function pngFile(
  header: { width: number; height: number; interlaced?: boolean },
  ...chunks: [string, Uint8Array][]
) {
  const bigEndian = (...values: number[]) => u32(...values).swap32();
  const ihdr = join(bigEndian(header.width, header.height), [
    8,
    6,
    0,
    0,
    header.interlaced ? 1 : 0,
  ]);
  const all: [string, Uint8Array][] = [["IHDR", ihdr], ...chunks, ["IEND", Buffer.of()]];
  return join(
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    ...all.map(([type, data]) => {
      const body = join(Buffer.from(type), data);
      return join(bigEndian(data.length), body, bigEndian(crc32(body)));
    }),
  );
}

/** `size` is width, height, bits and compression. `table` is the palette or the masks. */
export function bmpFile(
  [width, height, bits, compression]: number[],
  table: number[],
  pixels: number[],
) {
  const header = join(
    u32(40, width, height),
    u16(1, bits),
    u32(compression, 0, 0, 0, 0, 0),
    u32(...table),
  );
  return join(Buffer.from("BM"), u32(0, 0, 14 + header.length), header, pixels);
}

interface GifImage {
  rows: string;
  x?: number;
  y?: number;
  delay?: number;
  disposal?: number;
}

export function gifFile(width: number, height: number, images: GifImage[], loop?: number) {
  const names = Object.keys(COLORS).slice(0, 8);
  const palette = names.map((name) => Buffer.from(COLORS[name]).readUIntBE(0, 3));
  const buffer = Buffer.alloc(1 << 16);
  const writer = new GifWriter(buffer, width, height, { palette, loop });
  for (const { rows, x = 0, y = 0, ...control } of images) {
    const indexes = [...rows.replaceAll(" ", "")].map((letter) => names.indexOf(letter));
    const size = picture(rows);
    writer.addFrame(
      x,
      y,
      size.width,
      size.height,
      indexes,
      rows.includes(".") ? { ...control, transparent: 0 } : control,
    );
  }
  return buffer.subarray(0, writer.end());
}

const zeros = (count: number) => Buffer.alloc(count);
const text = (value: string) => join(u16(Buffer.byteLength(value)), Buffer.from(value));
const chunk = (type: number, ...parts: (Uint8Array | number[])[]) =>
  join(u32(join(...parts).length + 6), u16(type), ...parts);
const cel = (layer: number, type: number, { x = 0, y = 0, opacity = 255, z = 0 }, body: Buffer) =>
  chunk(0x2005, u16(layer, x, y), [opacity], u16(type, z), zeros(5), body);

/** Aseprite files. A frame is a list of chunks. */
export const ase = {
  file(
    frames: Buffer[][],
    { width = 1, height = 1, depth = 32, flags = 1, transparent = 0, old = false, ratio = 1 } = {},
  ) {
    const header = join(
      u32(0),
      u16(0xa5e0, frames.length, width, height, depth),
      u32(flags),
      u16(250),
      zeros(8),
      [transparent],
      zeros(5),
      [ratio, 1],
    );
    const bodies = frames.map((chunks, index) => {
      const body = join(
        u16(0xf1fa, chunks.length, old ? 0 : 50 * (index + 1), 0),
        u32(old ? 0 : chunks.length),
        ...chunks,
      );
      return join(u32(body.length + 4), body);
    });
    return join(header, zeros(128 - header.length), ...bodies);
  },
  layer: ({ flags = 1, type = 0, level = 0, mode = 0, opacity = 255 } = {}) =>
    chunk(
      0x2004,
      u16(flags, type, level, 0, 0, mode),
      [opacity],
      zeros(3),
      text("layer"),
      type === 2 ? u32(0) : [],
    ),
  /** `pixels` are letters, or one row of bytes that is `width` pixels long. */
  cel(
    layer: number,
    pixels: string | number[],
    options: { width?: number; x?: number; y?: number; opacity?: number; z?: number } = {},
  ) {
    const { width, height, rgba } =
      typeof pixels === "string"
        ? picture(pixels)
        : { width: options.width ?? 1, height: 1, rgba: Buffer.from(pixels) };
    return cel(layer, 2, options, join(u16(width, height), deflateSync(rgba)));
  },
  packedCel: (width: number, height: number, data: Buffer) =>
    cel(0, 2, {}, join(u16(width, height), data)),
  link: (layer: number, frame: number) => cel(layer, 1, {}, u16(frame)),
  tilemap: (layer: number, tiles: number[]) =>
    cel(
      layer,
      3,
      {},
      join(
        u16(tiles.length, 1, 32),
        u32(0x1fffffff, 0x80000000, 0x40000000, 0x20000000),
        zeros(10),
        deflateSync(u32(...tiles)),
      ),
    ),
  /** Square tiles, one under another. */
  tileset(rows: string) {
    const { width, height, rgba } = picture(rows);
    const data = deflateSync(rgba);
    return chunk(
      0x2023,
      u32(0, 6, height / width),
      u16(width, width, 1),
      zeros(14),
      text("tiles"),
      u32(data.length),
      data,
    );
  },
  palette: (colors: string) =>
    chunk(
      0x2019,
      u32(colors.length, 0, colors.length - 1),
      zeros(8),
      ...[...colors].map((letter) => join(u16(0), COLORS[letter])),
    ),
  sixBitPalette: (...channels: number[]) =>
    chunk(0x0011, u16(1), [0, channels.length / 3], channels),
  tags: (...tags: [name: string, from: number, to: number, direction: number][]) =>
    chunk(
      0x2018,
      u16(tags.length),
      zeros(8),
      ...tags.map(([name, from, to, direction]) =>
        join(u16(from, to), [direction], zeros(12), text(name)),
      ),
    ),
  slice: (name: string, box: number[]) => chunk(0x2022, u32(1, 0, 0), text(name), u32(0, ...box)),
};

/** Glyphs are given by code, and all look alike. */
export function bdfFile(codes: number[], properties = "") {
  const glyph = (code: number) =>
    `STARTCHAR c${code}\nENCODING ${code}\nDWIDTH 4 0\nBBX 3 2 1 -1\nBITMAP\nA0\n5F\nENDCHAR\n`;
  return (
    `STARTFONT 2.1\nFONTBOUNDINGBOX 4 6 0 -1\nSTARTPROPERTIES 0\n${properties}ENDPROPERTIES\n` +
    `CHARS ${codes.length}\n${codes.map(glyph).join("")}ENDFONT\n`
  );
}
