import type { Picture } from "../../../host/assets/model";
import { encodePng } from "../../../host/assets/picture/png";

/** Tests write pictures as rows of these letters. Lower case is half transparent. */
export const COLORS: Record<string, number[]> = {
  ".": [0, 0, 0, 0],
  K: [0, 0, 0, 255],
  W: [255, 255, 255, 255],
  R: [255, 0, 0, 255],
  G: [0, 255, 0, 255],
  B: [0, 0, 255, 255],
  M: [255, 0, 255, 255],
  Y: [255, 255, 0, 255],
  r: [255, 0, 0, 128],
  k: [0, 0, 0, 127],
};

/** `rows` are separated by spaces. */
export function picture(rows: string): Picture {
  const lines = rows.split(" ");
  const rgba = Uint8Array.from([...lines.join("")].flatMap((letter) => COLORS[letter]));
  return { width: lines[0].length, height: lines.length, rgba };
}

export const png = (rows: string) => encodePng(picture(rows));

/** The reverse of `picture`. Any other colour is written as (r,g,b,a). */
export function letters({ width, rgba }: Picture): string {
  let text = "";
  for (let at = 0; at < rgba.length; at += 4) {
    const color = rgba[at + 3] === 0 ? "0,0,0,0" : rgba.subarray(at, at + 4).join();
    if (at > 0 && (at / 4) % width === 0) text += " ";
    text += Object.keys(COLORS).find((letter) => COLORS[letter].join() === color) ?? `(${color})`;
  }
  return text;
}

export const u16 = (...values: number[]) => Buffer.from(Uint16Array.from(values).buffer);
export const u32 = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);

/** Joins buffers and lists of bytes. */
export const join = (...parts: (Uint8Array | number[])[]) =>
  Buffer.concat(parts.map((part) => Buffer.from(part)));
