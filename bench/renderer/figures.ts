// The renderer's rows of the benchmark table. Bus times are modelled; all else is counted.

import { ListHeader } from "../../assembly/interface/display-list";
import { measureBusTime } from "./bus-time";
import { countRenderer } from "./instructions";
import { BENCH_SCREEN, type Scene } from "./scene";
import { type Stress, stressScene } from "./stress-scenes";

export const STRESS_SCENES: Record<string, Stress> = {
  "10 sprites": { sprites: 10 },
  "30 sprites": { sprites: 30 },
  "150 sprites": { sprites: 150 },
  "30 turning sprites": { sprites: 30, rotating: true },
  "1,000 changing characters": { sprites: 0, textLines: 20 },
  "scrolling with a HUD": { sprites: 10, cameraSpeed: [2, 0], hud: true },
  "every pixel changes": { sprites: 30, cameraSpeed: [1, 1] },
  "every pixel changes, in 12 bits": {
    sprites: 30,
    cameraSpeed: [1, 1],
    twelveBitArt: true,
    screen: { ...BENCH_SCREEN, twelveBit: true },
  },
};

/** Which way the camera went since the frame before. A diagonal counts as vertical. */
export type Motion = "still" | "sideways" | "vertical";

/** Means over some frames, unless the name says otherwise. Times are in seconds. */
export interface Figures {
  frames: number;
  bus: number;
  busP99: number;
  fullFrame: number;
  changedLines: number;
  changedPixels: number;
  instructions: number;
  instructionsP99: number;
  beforePixels: number;
  flashBytes: number;
}

/** A scene's figures over all frames but the first, and for each motion that occurs in it. */
export async function sceneFigures(scene: Scene): Promise<Map<Motion | "all", Figures>> {
  const [times, counts] = await Promise.all([
    measureBusTime(scene),
    countRenderer(scene, { flash: true }),
  ]);
  const all = times.map((time, i) => ({
    ...time,
    ...counts[i + 1],
    motion: motionBetween(scene.lists[i], scene.lists[i + 1]),
  }));
  const figures = new Map<Motion | "all", Figures>();
  for (const group of ["all", "still", "sideways", "vertical"] as const) {
    const frames = all.filter(({ motion }) => group === "all" || motion === group);
    if (frames.length === 0) continue;
    const bus = frames.map((frame) => frame.busSeconds);
    const instructions = frames.map((frame) => frame.instructions);
    figures.set(group, {
      frames: frames.length,
      bus: mean(bus),
      busP99: percentile99(bus),
      fullFrame: frames[0].fullFrame,
      changedLines: mean(frames.map((frame) => frame.changedLines)),
      changedPixels: mean(frames.map((frame) => frame.changedPixels)),
      instructions: mean(instructions),
      instructionsP99: percentile99(instructions),
      beforePixels: mean(frames.map((frame) => frame.beforePixels)),
      flashBytes: mean(frames.map((frame) => frame.flashBytes)),
    });
  }
  return figures;
}

/** A full redraw of one tile layer and 30 sprites, averaged over 16 even and odd camera positions. */
export async function fullRedrawInstructions(seed: number = 1): Promise<number> {
  const scene = await stressScene({ sprites: 30, cameraSpeed: [1, 1], frames: 16, seed });
  const counts = await countRenderer(scene, { fullRedraws: true });
  return mean(counts.map((frame) => frame.instructions));
}

function motionBetween(before: Uint8Array, after: Uint8Array): Motion {
  const moved = (field: ListHeader): boolean =>
    Buffer.compare(before.subarray(field, field + 4), after.subarray(field, field + 4)) !== 0;
  if (moved(ListHeader.CameraY)) return "vertical";
  return moved(ListHeader.CameraX) ? "sideways" : "still";
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function percentile99(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * 0.99) - 1];
}
