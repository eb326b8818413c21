import { ListHeader } from "../../assembly/interface/display-list";
import { mean } from "../statistics";
import { countRenderer } from "./instructions";
import { BENCH_SCREEN } from "./scene";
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

/** A full redraw of one tile layer and 30 sprites, averaged over 16 even and odd camera positions. */
export async function fullRedrawInstructions(seed: number = 1): Promise<number> {
  const scene = await stressScene({ sprites: 30, cameraSpeed: [1, 1], frames: 16, seed });
  const counts = await countRenderer(scene, { fullRedraws: true });
  return mean(counts.map((frame) => frame.instructions));
}

export function motionBetween(before: Uint8Array, after: Uint8Array): Motion {
  const moved = (field: ListHeader): boolean =>
    Buffer.compare(before.subarray(field, field + 4), after.subarray(field, field + 4)) !== 0;
  if (moved(ListHeader.CameraY)) return "vertical";
  return moved(ListHeader.CameraX) ? "sideways" : "still";
}
