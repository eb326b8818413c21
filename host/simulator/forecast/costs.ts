// What work costs on a board. docs/simulator.md says where each figure is from.

import type { ChipId } from "../../boards/chips";
import type { MeteredFrame } from "./metered-display";

/** The model takes one cycle for each instruction. */
export const PROCESSORS: Record<ChipId, { cores: number; hertz: number }> = {
  esp32: { cores: 2, hertz: 240e6 },
  esp32s3: { cores: 2, hertz: 240e6 },
  esp32c3: { cores: 1, hertz: 160e6 },
  esp32c6: { cores: 1, hertz: 160e6 },
};

const FAST_INTERPRETER: number = 34;
const CLASSIC_INTERPRETER: number = 51;
const NATIVE_RENDERER: number = 0.5;
const PAINTING_A_PIXEL: number = 4;

/** The chip's instructions for so many of the game's, under a firmware variant. */
export function gameInstructions(wasmInstructions: number, variant: string): number {
  return wasmInstructions * (variant.startsWith("fast") ? FAST_INTERPRETER : CLASSIC_INTERPRETER);
}

/** The chip's instructions for a frame. Painting hides behind the bus, and planning does not. */
export function rendererInstructions(frame: MeteredFrame): { all: number; unhidden: number } {
  const all = frame.instructions * NATIVE_RENDERER;
  const pixels = frame.windows.reduce((sum, { width, height }) => sum + width * height, 0);
  return { all, unhidden: Math.max(0, all - pixels * PAINTING_A_PIXEL) };
}
