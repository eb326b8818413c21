// What figures are set beside. docs/performance.md says where each is from.

import { TICKS_PER_SECOND } from "../../assembly/interface/game";
import { gameInstructions, PROCESSORS } from "../../host/simulator/forecast/costs";

/** The board that the targets are set for. */
export const BOARD: string = "cyd";
/** Its clock. The model takes one cycle for each instruction. */
export const HERTZ: number = PROCESSORS.esp32.hertz;
/** rv32 instructions for one wasm instruction, under WAMR's fast interpreter. */
export const INTERPRETER_COST: number = gameInstructions(1, "fast");
/** The instructions that one core has for a tick. */
export const NATIVE_TICK: number = HERTZ / TICKS_PER_SECOND;
export const INTERPRETED_TICK: number = NATIVE_TICK / INTERPRETER_COST;
/** The wasm instructions that an example allows itself for a tick. */
export const TICK_BUDGET: number = 40_000;
