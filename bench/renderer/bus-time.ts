import { compileTrustedModule } from "../../host/compile/trusted-module";
import { BusMeter, fullFrameSeconds } from "../../host/display/bus";
import { Display, type FrameStats, type Screen } from "../../host/display/display";
import type { Scene } from "./scene";

/** Three other ways to send a frame, in seconds of modelled bus time. */
export interface BusReferences {
  /** Every pixel, with no overhead. */
  fullFrame: number;
  /** Each run of lines with a change in it, as one window and one transaction. */
  changedLines: number;
  /** Only the pixels that changed, with no overhead: the limit, but for hardware scroll. */
  changedPixels: number;
}

export type FrameBusTime = FrameStats & BusReferences;

/** Measures each frame after the first, which is always a full redraw. */
export async function measureBusTime({ screen, pack, lists }: Scene): Promise<FrameBusTime[]> {
  const display = await Display.create(await compileTrustedModule("renderer"), screen, pack);
  display.draw(lists[0]);
  return lists.slice(1).map((list) => {
    const before = display.pixels.slice();
    const stats = display.draw(list);
    return { ...stats, ...references(screen, before, display.pixels) };
  });
}

/** The references for going from one picture to the next. */
export function references(screen: Screen, before: Uint16Array, after: Uint16Array): BusReferences {
  const { width, height, clockHz } = screen;
  const lines = new BusMeter(clockHz);
  let pixels = 0;
  for (let y = 0, run = 0; y <= height; y++) {
    const pixelsAbove = pixels;
    for (let i = y * width; y < height && i < (y + 1) * width; i++) {
      if (before[i] !== after[i]) pixels++;
    }
    if (pixels > pixelsAbove) {
      run++;
    } else if (run > 0) {
      lines.command(4); // Rows; the columns never change.
      lines.command(0);
      lines.transaction(run * width * 2);
      run = 0;
    }
  }
  return {
    fullFrame: fullFrameSeconds(screen),
    changedLines: lines.seconds,
    changedPixels: (pixels * 16) / clockHz,
  };
}
