import { ByteReader } from "../byte-reader";
import { checkLimit, MAX_FRAMES, WorkBudget } from "../limits";
import type { Picture } from "../model";
import { damaged } from "../refusal";
import { DEFAULT_MILLISECONDS, type TimedPicture } from "../timing";
import { unpackLzw } from "./lzw";
import { checkPictureSize, copyPicture, createPicture, type Rectangle } from "./picture";

const enum Block {
  Extension = 0x21,
  Image = 0x2c,
  End = 0x3b,
}

const enum Extension {
  Text = 0x01,
  Control = 0xf9,
  Application = 0xff,
}

/** What becomes of an image when the next one is drawn. */
const enum Disposal {
  Clear = 2,
  Restore = 3,
}

interface Control {
  /** In hundredths of a second. */
  delay: number;
  disposal: number;
  transparent: number;
}

interface Image extends Rectangle, Control {
  interlaced: boolean;
  palette: Buffer;
  indexBits: number;
  data: Buffer;
}

const NO_CONTROL: Control = { delay: 0, disposal: 0, transparent: -1 };

/** Decodes every frame of a GIF, each whole. */
export function decodeGif(file: Buffer): TimedPicture[] {
  const { width, height, images, loops } = readBlocks(new ByteReader(file));
  checkPictureSize(width, height);
  // An image without a delay is a part of the next frame, unless a looping file has no delays.
  const isEachAFrame = loops && images.every(({ delay }) => delay === 0);
  const endsFrame = (image: Image): boolean =>
    isEachAFrame || image.delay > 0 || image === images.at(-1);
  const budget = new WorkBudget();
  for (const image of images) {
    const copies = endsFrame(image) || image.disposal === Disposal.Restore;
    budget.spend(Math.max(image.width * image.height, copies ? width * height : 0));
  }

  const frames: TimedPicture[] = [];
  let canvas = createPicture(width, height);
  for (const image of images) {
    const before = image.disposal === Disposal.Restore ? copyPicture(canvas) : undefined;
    draw(canvas, image);
    if (endsFrame(image)) {
      // Browsers slow the shortest delays down, and files are made to look right in them.
      const milliseconds = image.delay > 1 ? image.delay * 10 : DEFAULT_MILLISECONDS;
      frames.push({ picture: copyPicture(canvas), milliseconds });
    }
    if (image.disposal === Disposal.Clear) clear(canvas, image);
    canvas = before ?? canvas;
  }
  return frames;
}

function readBlocks(reader: ByteReader): {
  width: number;
  height: number;
  images: Image[];
  loops: boolean;
} {
  reader.skip("GIF89a".length);
  const [width, height, flags] = [reader.u16(), reader.u16(), reader.u8()];
  reader.skip(2);
  const globalPalette = readPalette(reader, flags);
  const images: Image[] = [];
  let [control, loops] = [NO_CONTROL, false];
  for (let block = reader.u8(); block !== Block.End; block = reader.u8()) {
    if (block === Block.Image) {
      const area = { x: reader.u16(), y: reader.u16(), width: reader.u16(), height: reader.u16() };
      const flags = reader.u8();
      const palette = readPalette(reader, flags) ?? globalPalette;
      if (!palette) throw damaged("an image has no palette");
      const [indexBits, data] = [reader.u8(), readData(reader)];
      images.push({
        ...area,
        ...control,
        interlaced: (flags & 0x40) !== 0,
        palette,
        indexBits,
        data,
      });
      checkLimit(images.length, MAX_FRAMES, "frames");
      control = NO_CONTROL;
    } else if (block === Block.Extension) {
      const [label, data] = [reader.u8(), readData(reader)];
      if (label === Extension.Control) control = readControl(new ByteReader(data));
      if (label === Extension.Text) control = NO_CONTROL;
      if (label === Extension.Application)
        loops ||= /^(NETSCAPE|ANIMEXTS)/.test(data.toString("latin1", 0, 8));
    } else {
      throw damaged("an unknown kind of block");
    }
  }
  if (images.length === 0) throw damaged("it has no image");
  return { width, height, images, loops };
}

function readPalette(reader: ByteReader, flags: number): Buffer | undefined {
  return flags & 0x80 ? reader.bytes(3 * (2 << (flags & 7))) : undefined;
}

function readControl(reader: ByteReader): Control {
  const [flags, delay, index] = [reader.u8(), reader.u16(), reader.u8()];
  return { delay, disposal: (flags >> 2) & 7, transparent: flags & 1 ? index : -1 };
}

function readData(reader: ByteReader): Buffer {
  const parts: Buffer[] = [];
  for (let size = reader.u8(); size > 0; size = reader.u8()) parts.push(reader.bytes(size));
  return Buffer.concat(parts);
}

function draw({ rgba, width, height }: Picture, image: Image): void {
  const indexes = unpackLzw(image.data, image.indexBits, image.width * image.height);
  const passes = image.interlaced
    ? [
        [0, 8],
        [4, 8],
        [2, 4],
        [1, 2],
      ]
    : [[0, 1]];
  const columns = Math.min(image.width, width - image.x);
  let from = 0;
  for (const [first, step] of passes) {
    for (let row = first; columns > 0 && row < image.height; row += step, from += image.width) {
      if (image.y + row >= height) continue;
      for (
        let column = 0, to = ((image.y + row) * width + image.x) * 4;
        column < columns;
        column++, to += 4
      ) {
        const index = indexes[from + column];
        if (index === image.transparent) continue;
        for (let channel = 0; channel < 3; channel++)
          rgba[to + channel] = image.palette[index * 3 + channel];
        rgba[to + 3] = 255;
      }
    }
  }
}

function clear({ rgba, width, height }: Picture, area: Rectangle): void {
  const right = Math.min(area.x + area.width, width);
  for (let row = area.y; row < Math.min(area.y + area.height, height); row++) {
    rgba.fill(0, (row * width + area.x) * 4, (row * width + right) * 4);
  }
}
