// The formulas of the W3C's "Compositing and Blending", and the three that Aseprite adds.
import type { BlendMode } from "../picture/composite";

/** Backdrop and source channel, from 0 to 1. */
type Formula = (backdrop: number, source: number) => number;

const screen: Formula = (b, s) => b + s - b * s;
const hardLight: Formula = (b, s) => (s < 0.5 ? b * 2 * s : screen(b, 2 * s - 1));
const divide: Formula = (b, s) => (b === 0 ? 0 : Math.min(1, b / s));
const softLight: Formula = (b, s) => {
  if (s <= 0.5) return b - (1 - 2 * s) * b * (1 - b);
  return b + (2 * s - 1) * ((b <= 0.25 ? ((16 * b - 12) * b + 4) * b : Math.sqrt(b)) - b);
};

function byChannel(formula: Formula): BlendMode {
  return (backdrop, source) =>
    source.map((value, channel) => 255 * formula(backdrop[channel] / 255, value / 255));
}

function luminosityOf([red, green, blue]: number[]): number {
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

function saturationOf(color: number[]): number {
  return Math.max(...color) - Math.min(...color);
}

function withLuminosityOf(model: number[], color: number[]): number[] {
  const target = luminosityOf(model);
  const own = luminosityOf(color);
  const spread = color.map((value) => value - own);
  const [least, most] = [Math.min(...spread), Math.max(...spread)];
  const scale = Math.min(1, least < 0 ? target / -least : 1, most > 0 ? (255 - target) / most : 1);
  return spread.map((value) => target + value * scale);
}

function withSaturationOf(model: number[], color: number[]): number[] {
  const [least, range] = [Math.min(...color), saturationOf(color)];
  return color.map((value) => (range > 0 ? ((value - least) * saturationOf(model)) / range : 0));
}

/** By their numbers in the file. The first, Normal, needs no formula. */
export const BLEND_MODES: (BlendMode | undefined)[] = Object.values({
  normal: undefined,
  multiply: byChannel((b, s) => b * s),
  screen: byChannel(screen),
  overlay: byChannel((b, s) => hardLight(s, b)),
  darken: byChannel(Math.min),
  lighten: byChannel(Math.max),
  colorDodge: byChannel((b, s) => divide(b, 1 - s)),
  colorBurn: byChannel((b, s) => 1 - divide(1 - b, s)),
  hardLight: byChannel(hardLight),
  softLight: byChannel(softLight),
  difference: byChannel((b, s) => Math.abs(b - s)),
  exclusion: byChannel((b, s) => b + s - 2 * b * s),
  hue: (b, s) => withLuminosityOf(b, withSaturationOf(b, s)),
  saturation: (b, s) => withLuminosityOf(b, withSaturationOf(s, b)),
  color: (b, s) => withLuminosityOf(b, s),
  luminosity: (b, s) => withLuminosityOf(s, b),
  addition: byChannel((b, s) => Math.min(1, b + s)),
  subtract: byChannel((b, s) => Math.max(0, b - s)),
  divide: byChannel(divide),
} satisfies Record<string, BlendMode | undefined>);
