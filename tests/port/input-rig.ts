// Plays what happens on a board's wires into the firmware's input logic.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { BoardRecord, MAX_LADDER_STEPS } from "../../assembly/interface/board";
import { encodeBoard } from "../../host/boards/encode";
import type { Board } from "../../host/boards/schema";
import { filesIn } from "../../host/firmware/c-program";
import { CORE_DIR, writeGeneratedFiles } from "../../host/firmware/generate";
import { interfaceHeader } from "../../host/firmware/interface-header";
import { runTool } from "../../host/firmware/tools";
import { PACKAGE_DIR } from "../../host/paths";

const dir = join(PACKAGE_DIR, "build/input-driver");
const driver = join(dir, "driver");
await writeGeneratedFiles(dir, { "interface.h": await interfaceHeader() });
await runTool("cc", [
  ...["-Wall", "-Wextra", "-Werror", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"],
  ...[`-I${dir}`, `-I${CORE_DIR}`, ...(await filesIn(join(CORE_DIR, "input"), ".c"))],
  ...[join(import.meta.dirname, "input-driver.c"), "-o", driver],
]);

/** The wires during one sample. What is left out is idle. */
export interface Sample {
  /** Button pins that are away from their idle level. */
  pins?: number[];
  /** ADC readings by pin. */
  readings?: Record<number, number>;
  expander?: number;
  /** The XPT2046's X and Y channels, for its nth conversion; nothing while the pen is up. */
  pen?: (conversion: number) => [number, number] | undefined;
  /** In place of an XPT2046, every byte reads as this. */
  stuckAt?: number;
}

/** A sample, a tick, or the overlay with so much room. */
export type Step = Sample | "tick" | { overlay: number };

function exchange(board: Board, portrait: boolean, commands: string[]): number[][] {
  const view = portrait ? BoardRecord.Portrait : BoardRecord.Landscape;
  const input = [...encodeBoard(board), view, ...commands].join(" ");
  const lines = execFileSync(driver, { input, encoding: "utf8" }).split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

/** An XPT2046, clock by clock: a control byte starts at any 1, then come a busy bit and 12 bits. */
function touchReply(request: number[], pen: Sample["pen"]): number[] {
  const sent = request.map((byte) => byte.toString(2).padStart(8, "0")).join("");
  let received = "";
  for (const [conversion, { 0: control, index }] of [...sent.matchAll(/1.{7}/g)].entries()) {
    const [x, y] = pen?.(conversion) ?? [];
    const [z1, z2] = x === undefined ? [0, 4095] : [700, 3200];
    const value = { "101": x, "001": y, "011": z1, "100": z2 }[control.slice(1, 4)] ?? 0;
    received = received.padEnd(index + 9, "0") + value.toString(2).padStart(12, "0");
  }
  const bytes = received.padEnd(sent.length, "0").match(/.{8}/g) ?? [];
  return bytes.map((bits) => parseInt(bits, 2));
}

export function touchRequest(board: Board): number[] {
  return exchange(board, false, ["q"])[0];
}

/** Returns [buttons, pointer] for each tick and the bytes of each overlay, in order. */
export function play(board: Board, steps: Step[], portrait = false): number[][] {
  const request = touchRequest(board);
  const commands = steps.map((step) => {
    if (step === "tick") return "t";
    if ("overlay" in step) return `o ${step.overlay}`;
    const { pins = [], readings = {}, expander = 0xff, pen, stuckAt } = step;
    const levels = board.buttons.reduce(
      (bits, { pin, activeHigh }, index) => bits | (+(pins.includes(pin) === activeHigh) << index),
      0,
    );
    const ladders = Array.from(
      { length: MAX_LADDER_STEPS },
      (_, index) => readings[board.ladders[index]?.pin] ?? 0,
    );
    const reply = touchReply(request, pen).map((byte) => stuckAt ?? byte);
    return ["s", levels, expander, ...ladders, ...reply].join(" ");
  });
  return exchange(board, portrait, commands);
}

/** The same wires for long enough to count. */
export function steady(sample: Sample, samples = 3): Sample[] {
  return Array(samples).fill(sample);
}
