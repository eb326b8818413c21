import { ScrollAxis } from "../../assembly/interface/renderer";
import { widenRgb444 } from "./color";
import type { Rectangle, Screen } from "./screen";

/** What a panel makes of the renderer's steps: its address window, scroll and colour depth. */
export class Panel {
  /** Plain RGB565, as shown. */
  readonly pixels: Uint16Array;
  /** In stored positions. */
  readonly window: Rectangle = { x: 0, y: 0, width: 0, height: 0 };
  depth: number = 16;
  private scrollX: number = 0;
  private scrollY: number = 0;
  private written: number = 0;

  constructor(private readonly screen: Screen) {
    this.pixels = new Uint16Array(screen.width * screen.height);
  }

  scrollTo(position: number): void {
    const { width, height, scrollAxis } = this.screen;
    if (scrollAxis === ScrollAxis.X) {
      const shift = (position - this.scrollX + width) % width;
      for (let start = 0; start < this.pixels.length; start += width) {
        rotateLeft(this.pixels.subarray(start, start + width), shift);
      }
      this.scrollX = position;
    } else {
      rotateLeft(this.pixels, ((position - this.scrollY + height) % height) * width);
      this.scrollY = position;
    }
  }

  startWrite(): void {
    this.written = 0;
  }

  /** Stores pixel bytes in the window, and returns the screen rectangles that they cover. */
  write(bytes: Uint8Array): Rectangle[] {
    const { pixels, window, depth } = this;
    const { width, height } = this.screen;
    const rows = (bytes.length * 8) / depth / window.width;
    const left = (window.x - this.scrollX + width) % width;
    const top = (window.y + this.written - this.scrollY + height) % height;
    for (let row = 0, index = 0; row < rows; row++) {
      const start = ((top + row) % height) * width;
      for (let column = 0, x = left; column < window.width; column++, index++) {
        pixels[start + x] =
          depth === 16 ? (bytes[index * 2] << 8) | bytes[index * 2 + 1] : read12(bytes, index);
        if (++x === width) x = 0;
      }
    }
    this.written += rows;
    return unwrap(top, rows, height).flatMap(([y, tall]) =>
      unwrap(left, window.width, width).map(([x, wide]) => ({ x, y, width: wide, height: tall })),
    );
  }
}

function read12(bytes: Uint8Array, index: number): number {
  const at = (index * 3) >> 1;
  const both = (bytes[at] << 8) | bytes[at + 1];
  return widenRgb444(index & 1 ? both & 0xfff : both >> 4);
}

function rotateLeft(pixels: Uint16Array, count: number): void {
  const head = pixels.slice(0, count);
  pixels.copyWithin(0, count);
  pixels.set(head, pixels.length - count);
}

/** Cuts a span that runs past `side` in two. */
function unwrap(start: number, length: number, side: number): [number, number][] {
  const beyond = start + length - side;
  if (beyond <= 0) return [[start, length]];
  return [
    [start, length - beyond],
    [0, beyond],
  ];
}
