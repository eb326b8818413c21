import { MAX_PICTURE_PIXELS, MAX_PICTURE_SIDE } from "../limits";
import type { Picture } from "../model";
import { damaged, Refusal } from "../refusal";

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Red, green, blue and alpha, each from 0 to 255. */
export type Color = [number, number, number, number];

/** Refuses a size past the limits. Decoders call it before they allocate. */
export function checkPictureSize(width: number, height: number): void {
  if (!(width >= 1 && height >= 1)) throw damaged(`a picture of ${width}×${height} pixels`);
  if (Math.max(width, height) <= MAX_PICTURE_SIDE && width * height <= MAX_PICTURE_PIXELS) return;
  throw new Refusal(
    `a picture of ${width}×${height} is over the limit of ${MAX_PICTURE_PIXELS} pixels ` +
      `(4096×4096) or ${MAX_PICTURE_SIDE} a side. Scale it down or split it.`,
  );
}

/** A picture of one colour, by default transparent. */
export function createPicture(width: number, height: number, color?: Color): Picture {
  checkPictureSize(width, height);
  const picture = { width, height, rgba: new Uint8Array(width * height * 4) };
  if (color) wordsOf(picture).fill(new Uint32Array(Uint8Array.from(color).buffer)[0]);
  return picture;
}

export function copyPicture(picture: Picture): Picture {
  return { ...picture, rgba: new Uint8Array(picture.rgba) };
}

/** A picture's pixels as whole words, for moving them about. */
export function wordsOf({ rgba }: Picture): Uint32Array {
  return new Uint32Array(rgba.buffer, rgba.byteOffset, rgba.length / 4);
}

/** A part of a picture. What lies outside the picture is transparent. */
export function crop(picture: Picture, { x, y, width, height }: Rectangle): Picture {
  const part = createPicture(width, height);
  const left = Math.max(x, 0);
  const bytes = (Math.min(x + width, picture.width) - left) * 4;
  for (let row = Math.max(y, 0); bytes > 0 && row < Math.min(y + height, picture.height); row++) {
    const from = (row * picture.width + left) * 4;
    part.rgba.set(picture.rgba.subarray(from, from + bytes), ((row - y) * width + left - x) * 4);
  }
  return part;
}

/** Whether a rectangle has pixels and lies wholly inside a picture. */
export function contains(picture: Picture, { x, y, width, height }: Rectangle): boolean {
  const fits = x + width <= picture.width && y + height <= picture.height;
  return x >= 0 && y >= 0 && width > 0 && height > 0 && fits;
}

/** The smallest rectangle round two others. */
export function union(first: Rectangle | undefined, second: Rectangle): Rectangle {
  if (!first) return second;
  const x = Math.min(first.x, second.x);
  const y = Math.min(first.y, second.y);
  const width = Math.max(first.x + first.width, second.x + second.width) - x;
  return { x, y, width, height: Math.max(first.y + first.height, second.y + second.height) - y };
}

/** Whether any pixel's alpha is from `least` to `most`. */
export function hasAlpha({ rgba }: Picture, least: number, most: number): boolean {
  for (let at = 3; at < rgba.length; at += 4) {
    if (rgba[at] >= least && rgba[at] <= most) return true;
  }
  return false;
}

/** The cells of a grid that a rectangle touches: at least one. */
export function covering(box: Rectangle, cellWidth: number, cellHeight: number): Rectangle {
  const [x, y] = [Math.floor(box.x / cellWidth), Math.floor(box.y / cellHeight)];
  const width = Math.max(1, Math.ceil((box.x + box.width) / cellWidth) - x);
  return { x, y, width, height: Math.max(1, Math.ceil((box.y + box.height) / cellHeight) - y) };
}
