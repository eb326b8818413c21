import type { Picture } from "../../host/assets/model";
import { toRgba } from "../../host/display/color";

/** Makes a picture from each pixel's RGB565 colour; `undefined` is transparent. */
export function makePicture(
  width: number,
  height: number,
  colorAt: (x: number, y: number) => number | undefined,
): Picture {
  const colors = Array.from({ length: width * height }, (_, i) =>
    colorAt(i % width, Math.floor(i / width)),
  );
  const rgba = toRgba(Uint16Array.from(colors, (color) => color ?? 0));
  colors.forEach((color, i) => (rgba[i * 4 + 3] = color === undefined ? 0 : 255));
  return { width, height, rgba };
}
