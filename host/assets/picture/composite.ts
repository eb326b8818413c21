import type { Picture } from "../model";

/** How a colour mixes with the one behind it. All are red, green and blue from 0 to 255. */
export type BlendMode = (backdrop: number[], source: number[]) => number[];

export interface DrawOptions {
  x: number;
  y: number;
  /** From 0 to 1. */
  opacity?: number;
  blend?: BlendMode;
}

/** Draws one picture over another, with straight alpha. */
export function drawOver(canvas: Picture, picture: Picture, options: DrawOptions): void {
  const { x, y, opacity = 1, blend } = options;
  const [source, target] = [picture.rgba, canvas.rgba];
  const [left, right] = [Math.max(x, 0), Math.min(x + picture.width, canvas.width)];
  const bottom = Math.min(y + picture.height, canvas.height);
  for (let row = Math.max(y, 0); row < bottom; row++) {
    let from = ((row - y) * picture.width + left - x) * 4;
    let to = (row * canvas.width + left) * 4;
    for (let column = left; column < right; column++, from += 4, to += 4) {
      const alpha = (source[from + 3] * opacity + 0.5) | 0;
      if (alpha === 0) continue;
      const under = target[to + 3];
      if (under === 0 || (alpha === 255 && !blend)) {
        target[to] = source[from];
        target[to + 1] = source[from + 1];
        target[to + 2] = source[from + 2];
        target[to + 3] = alpha;
        continue;
      }
      const total = alpha + under - (alpha * under) / 255;
      const blended = blend?.(colorAt(target, to), colorAt(source, from));
      for (let channel = 0; channel < 3; channel++) {
        let color = source[from + channel];
        if (blended) color += (blended[channel] - color) * blendStrength(alpha / 255, under / 255);
        target[to + channel] += ((color - target[to + channel]) * alpha) / total + 0.5;
      }
      target[to + 3] = total + 0.5;
    }
  }
}

function colorAt(rgba: Uint8Array, at: number): number[] {
  return [rgba[at], rgba[at + 1], rgba[at + 2]];
}

/** A blend mode fades out with the backdrop, by Aseprite's rule rather than the W3C's. */
function blendStrength(alpha: number, under: number): number {
  return under + (1 - under) * under * alpha;
}
