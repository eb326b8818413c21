import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { parseLine } from "../monitor/lines";
import { FrameHash } from "../runtime/frame-hash";
import { UserError } from "../user-error";
import { type BusRecord, readRecords } from "./records";
import { virtualArguments } from "./virtual-arguments";
import { buildVirtualBoard } from "./virtual-board";
import type { VirtualResult, VirtualRun } from "./virtual-run";

export type { VirtualResult, VirtualRun };

/**
 * Runs the firmware core on the virtual board, which is built on first use. A game that stops, or a
 * cart that is refused, is a result with a `failure`, as it is on a board.
 */
export async function runOnVirtualBoard(run: VirtualRun): Promise<VirtualResult> {
  const nativeCart = run.engine === "native" && "cart" in run ? run.cart : undefined;
  const executable = run.executable ?? (await buildVirtualBoard({ nativeCart }));
  const dir = await mkdtemp(join(tmpdir(), "spritelet-"));
  try {
    return await execute(executable, await virtualArguments(run, dir), run);
  } finally {
    await rm(dir, { recursive: true });
  }
}

async function execute(program: string, args: string[], run: VirtualRun): Promise<VirtualResult> {
  const board = spawn(program, args, { stdio: ["ignore", "pipe", "pipe"] });
  try {
    const [result, complaint, [code, signal]] = await Promise.all([
      collect(readRecords(board.stdout), run),
      text(board.stderr),
      once(board, "close"),
    ]);
    if (code === 0) return result;
    throw new UserError(`The virtual board stopped. ${complaint.trim() || `It got ${signal}`}.`);
  } finally {
    board.kill();
  }
}

/** Reads the reports that `firmware/virtual/report.h` describes. */
async function collect(records: AsyncIterable<BusRecord>, run: VirtualRun): Promise<VirtualResult> {
  const hash = new FrameHash();
  const result: Omit<VirtualResult, "frameHash"> = {
    ...{ frames: 0, pixels: new Uint16Array(), width: 0, height: 0 },
    ...{ ticks: 0, seconds: 0, soundCrc: 0, peakHeapBytes: 0, powerWasCut: false },
  };
  for await (const { kind, bytes } of records) {
    const letter = String.fromCharCode(kind);
    if (letter === "F") {
      if (bytes.length > 0) {
        const words = new Uint16Array(new Uint8Array(bytes).buffer);
        [result.width, result.height] = words;
        result.pixels = words.subarray(2);
      }
      result.frames++;
      hash.add(result.pixels);
      run.onFrame?.(result.pixels, { width: result.width, height: result.height });
    } else if (letter === "S") {
      const line = parseLine(bytes.toString());
      run.onSerial?.(bytes.toString());
      if (line.kind === "log") run.onLog?.(line.text);
      if (line.kind === "fault") result.failure = line.text;
    } else {
      Object.assign(result, JSON.parse(bytes.toString()));
    }
  }
  return { ...result, frameHash: hash.toString() };
}
