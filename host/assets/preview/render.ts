import { ScrollAxis } from "../../../assembly/interface/renderer";
import { compileTrustedModule } from "../../compile/trusted-module";
import { toRgba } from "../../display/color";
import { Display } from "../../display/display";
import { writeList, type DrawCommand } from "../../display/list-writer";
import { encodePack } from "../../pack/encode-pack";
import type { AssetSet, Picture } from "../model";
import { wordsOf, type Rectangle } from "../picture/picture";

const SCREEN = {
  width: 320,
  height: 240,
  scrollAxis: ScrollAxis.None,
  twelveBit: false,
  clockHz: 40_000_000,
};

/** Assets, and how to show a part of them on a screen. */
export interface Subject {
  set: AssetSet;
  width: number;
  height: number;
  commands(piece: Rectangle): DrawCommand[];
  /** What the picture leaves out. */
  notes: string[];
}

/** Packs a subject and has the renderer draw it, a screen at a time. */
export async function render({ set, width, height, commands }: Subject): Promise<Picture> {
  const display = await Display.create(
    await compileTrustedModule("renderer"),
    SCREEN,
    encodePack(set),
  );
  const picture = { width, height, rgba: new Uint8Array(width * height * 4) };
  const words = wordsOf(picture);
  for (let y = 0; y < height; y += SCREEN.height) {
    for (let x = 0; x < width; x += SCREEN.width) {
      const piece = {
        x,
        y,
        width: Math.min(SCREEN.width, width - x),
        height: Math.min(SCREEN.height, height - y),
      };
      // A panel has no transparency: a pixel was drawn if it is the same on black and on white.
      const [onBlack, onWhite] = [0x0000, 0xffff].map((background) => {
        display.invalidate();
        display.draw(writeList(commands(piece), { background }));
        return display.pixels.slice();
      });
      const colors = new Uint32Array(toRgba(onBlack).buffer);
      for (let row = 0; row < piece.height; row++) {
        for (let column = 0, at = row * SCREEN.width; column < piece.width; column++, at++) {
          if (onBlack[at] === onWhite[at]) words[(y + row) * width + x + column] = colors[at];
        }
      }
    }
  }
  return picture;
}
