import { createReadStream } from "node:fs";
import { join } from "node:path";
import type { Board } from "../../host/boards/schema";
import { screenOf } from "../../host/boards/screen";
import type { BuiltGame } from "../../host/build/build-game";
import { BusMeter } from "../../host/display/bus";
import { readRecords, TraceKind } from "../../host/firmware/records";
import { runOnVirtualBoard } from "../../host/firmware/run-virtual";
import { type BusReferences, references } from "../renderer/bus-time";
import { inTemporaryDir } from "../temporary-dir";
import type { Play } from "./play";

/** A frame's bus time in seconds, beside the references for the same pixels. */
export interface TracedFrame extends BusReferences {
  busSeconds: number;
}

/** Plays a game under WAMR on the virtual board. Leaves out the first frame, which starts the panel. */
export function traceGame(game: BuiltGame, board: Board, play: Play): Promise<TracedFrame[]> {
  const screen = screenOf(board, game.project.settings.portrait);
  return inTemporaryDir(async (dir) => {
    const spiTrace = join(dir, "trace");
    const frames: BusReferences[] = [];
    let before: Uint16Array | undefined;
    const onFrame = (pixels: Uint16Array): void => {
      if (before) frames.push(references(screen, before, pixels));
      before = pixels;
    };
    const run = { ...play, cart: game.cart, board, spiTrace, onFrame };
    const { failure } = await runOnVirtualBoard(run);
    if (failure) throw new Error(failure);
    const seconds = await readBusSeconds(spiTrace, screen.clockHz);
    return frames.map((frame, index) => ({ ...frame, busSeconds: seconds[index + 1] }));
  });
}

async function readBusSeconds(trace: string, clockHz: number): Promise<number[]> {
  const seconds: number[] = [];
  let bus = new BusMeter(clockHz);
  for await (const { kind, bytes } of readRecords(createReadStream(trace))) {
    if (kind === TraceKind.EndOfFrame) {
      seconds.push(bus.seconds);
      bus = new BusMeter(clockHz);
    } else {
      bus.transaction(bytes.length);
    }
  }
  return seconds;
}
