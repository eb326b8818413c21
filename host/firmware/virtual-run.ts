// What goes into a run of the virtual board, and what comes out.

import type { Board } from "../boards/schema";
import type { InputChange } from "../runtime/input";
import type { Saves } from "../runtime/save-store";

/**
 * How the core's frame loop is driven.
 * - `in-step`: every tick is drawn, as fast as the computer goes.
 * - `real-time`: the same at 60 ticks a second.
 * - `one-core`: as on a chip with one core, by a modelled clock, so late frames are dropped.
 * - `two-threads`: ticks and drawing race each other, as on a chip with two cores.
 */
export type Schedule = "in-step" | "real-time" | "one-core" | "two-threads";

/** What is in the board's flash: a cart, unchecked, and a board's description, or a whole image. */
export type FlashContents = { cart: Uint8Array; board: Board } | { flashImage: Uint8Array };

export interface VirtualRunOptions {
  /** `wamr` unless given. */
  engine?: "wamr" | "native";
  /** A board from `buildVirtualBoard`, in place of the engine's usual one. */
  executable?: string;
  /** How many ticks to run. */
  frames: number;
  scene?: string;
  inputs?: InputChange[];
  /** Bytes from the computer. Those of tick -1 arrive before the game boots. */
  serialInput?: { tick: number; bytes: ArrayLike<number> }[];
  /** Keeps saves as DIR/GAME/SLOT.save. */
  saveDir?: string;
  /** Without `saveDir`: the saves to start from. Nothing is kept. */
  saves?: Saves;
  /** A file for every bus transaction. */
  spiTrace?: string;
  join?: { host: string; port: number; room: string };
  /** `real-time` with `join`, and otherwise `in-step`, unless given. */
  schedule?: Schedule;
  /** The modelled time that each tick takes. */
  tickMicroseconds?: number;
  /** The heap for the game's memory and the interpreter. */
  heapBytes?: number;
  /** The processor time after which a call into the game counts as endless. */
  watchdogMs?: number;
  /** Stops dead before this change to the store, counted from 1. */
  cutPowerAtWrite?: number;
  /** The panel that is really fitted, to see what a wrong board file looks like. */
  fittedPanel?: Board;
  /** Gets RGB565 pixels, row by row, which stay as they are. */
  onFrame?(pixels: Uint16Array, size: { width: number; height: number }): void;
  /** Gets the game's own log. */
  onLog?(line: string): void;
  /** Gets every line of the serial port. */
  onSerial?(line: string): void;
}

export type VirtualRun = FlashContents & VirtualRunOptions;

export interface VirtualResult {
  /** The frames shown, and their running hash. */
  frames: number;
  frameHash: string;
  /** The last frame as the glass shows it, in RGB565. Empty if the panel never started. */
  pixels: Uint16Array;
  width: number;
  height: number;
  /** Why the game stopped or did not start. `pixels` then holds the error screen. */
  failure?: string;
  ticks: number;
  /** The modelled time from the first tick on. */
  seconds: number;
  /** The CRC-32 of all mixed samples. */
  soundCrc: number;
  peakHeapBytes: number;
  powerWasCut: boolean;
}
