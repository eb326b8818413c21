import { applyPalette, GIFEncoder, quantize, type Encoder } from "gifenc/dist/gifenc.esm.js";
import { TICKS_PER_SECOND } from "../../assembly/interface/game";
import { toRgba } from "../display/color";

/** Browsers slow down a GIF whose frames last under 20 ms. */
const TICKS_PER_FRAME = 2;
const MAX_FRAME_TICKS = 600 * TICKS_PER_SECOND;
/** One palette entry is for the pixels that did not change. */
const MAX_COLORS = 255;
const KEEP_PICTURE = 1;

/** Makes an animated GIF at 30 frames a second, in exact colours while a frame has at most 255. */
export class GifRecorder {
  private readonly encoder: Encoder = GIFEncoder();
  private ticks: number = 0;
  private written: Uint16Array | undefined;
  /** A frame is written once it is known how long it stays. */
  private pending: { pixels: Uint16Array; tick: number } | undefined;

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {}

  /** Takes the RGB565 screen of each tick in turn. */
  add(pixels: Uint16Array): void {
    const { pending, ticks } = this;
    const isNew = (): boolean =>
      !pending ||
      ticks - pending.tick >= MAX_FRAME_TICKS ||
      pending.pixels.some((color, index) => color !== pixels[index]);
    if (ticks % TICKS_PER_FRAME === 0 && isNew()) {
      this.flush();
      this.pending = { pixels: pixels.slice(), tick: ticks };
    }
    this.ticks++;
  }

  /** Ends the recording and returns the file. */
  finish(): Uint8Array<ArrayBuffer> {
    this.flush();
    this.encoder.finish();
    return this.encoder.bytes();
  }

  private flush(): void {
    if (!this.pending) return;
    const { pixels, tick } = this.pending;
    const { palette, indices } = indexColors(pixels);
    const transparentIndex = palette.push([0, 0, 0]) - 1;
    this.written?.forEach((color, index) => {
      if (color === pixels[index]) indices[index] = transparentIndex;
    });
    const centiseconds = (ticks: number): number => Math.round((100 * ticks) / TICKS_PER_SECOND);
    this.encoder.writeFrame(indices, this.width, this.height, {
      palette,
      delay: 10 * (centiseconds(this.ticks) - centiseconds(tick)),
      transparent: true,
      transparentIndex,
      dispose: KEEP_PICTURE,
    });
    this.written = pixels;
  }
}

function indexColors(pixels: Uint16Array): { palette: number[][]; indices: Uint8Array } {
  const colors = Uint16Array.from(new Set(pixels));
  if (colors.length > MAX_COLORS) {
    const rgba = toRgba(pixels);
    const palette = quantize(rgba, MAX_COLORS);
    return { palette, indices: applyPalette(rgba, palette) };
  }
  const rgba = toRgba(colors);
  const indexOf = new Uint8Array(1 << 16);
  colors.forEach((color, index) => (indexOf[color] = index));
  return {
    palette: Array.from(colors, (_, index) => [...rgba.subarray(4 * index, 4 * index + 3)]),
    indices: new Uint8Array(pixels.map((color) => indexOf[color])),
  };
}
