import type { Picture } from "../model";
import { damaged } from "../refusal";
import { copyPicture, type Color } from "./picture";

export const WHITE: Color = [255, 255, 255, 255];

/** Reads "#rrggbb" or "#aarrggbb", with or without the "#". */
export function parseColor(text: string): Color {
  const match = /^#?([0-9a-f]{2})?([0-9a-f]{6})$/i.exec(text);
  if (!match) throw damaged(`"${text}" is not a colour`);
  const [red, green, blue] = Buffer.from(match[2], "hex");
  return [red, green, blue, parseInt(match[1] ?? "ff", 16)];
}

/**
 * Makes one colour transparent. It is matched in full depth and never blended, so its neighbours
 * in RGB565 stay and no fringe appears.
 */
export function applyColorKey(picture: Picture, [red, green, blue]: Color): Picture {
  const keyed = copyPicture(picture);
  const { rgba } = keyed;
  for (let at = 0; at < rgba.length; at += 4) {
    if (rgba[at] === red && rgba[at + 1] === green && rgba[at + 2] === blue) rgba[at + 3] = 0;
  }
  return keyed;
}

export function isWhite(color: Color): boolean {
  return color.every((channel) => channel === 255);
}

/** The product of two tints, not yet rounded. */
export function multiplyColors(first: Color, second: Color): Color {
  return first.map((channel, index) => (channel * second[index]) / 255) as Color;
}

/** The tint that only fades; `opacity` is from 0 to 1. */
export function fade(opacity: number): Color {
  return [255, 255, 255, 255 * opacity];
}

/** Multiplies each channel, alpha too, by the tint's. */
export function applyTint(picture: Picture, tint: Color): Picture {
  if (isWhite(tint)) return picture;
  const tinted = copyPicture(picture);
  const { rgba } = tinted;
  for (let at = 0; at < rgba.length; at++) rgba[at] = (rgba[at] * tint[at & 3]) / 255 + 0.5;
  return tinted;
}
