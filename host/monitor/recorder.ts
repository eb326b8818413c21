import { TICKS_PER_SECOND } from "../../assembly/interface/game";
import type { Recording } from "../runtime/input-file";
import type { BoardLine } from "./lines";

/** Gathers one run of a game, from its start, out of a board's lines. */
export class Recorder {
  /** Undefined until the board has agreed to record. */
  recording?: Recording;
  /** A line was lost, so a replay may differ. */
  damaged = false;
  /** The board restarted: what follows is another run. */
  ended = false;
  private boardId?: string;
  private lastTick = 0;

  /** `boardFile` names a user's own board, which `run` cannot find by the id that it reports. */
  constructor(private readonly boardFile?: string) {}

  /** Enough ticks to replay all of it. The board tells the time only once a second. */
  get ticks(): number {
    return this.lastTick + TICKS_PER_SECOND;
  }

  take(line: BoardLine): void {
    const { recording } = this;
    if (!recording) {
      if (line.kind === "hello") this.boardId = line.board;
      if (line.kind === "recording") {
        this.recording = { board: this.boardFile ?? this.boardId, saves: new Map(), changes: [] };
        this.damaged = this.recording.board === undefined;
      }
      return;
    }
    this.ended ||= line.kind === "hello";
    if (this.ended) return;
    if (line.kind === "save") {
      const before = recording.saves.get(line.slot) ?? new Uint8Array();
      recording.saves.set(line.slot, Buffer.concat([before, line.bytes]));
    } else if (line.kind === "input") {
      const { tick, buttons, pointer } = line;
      // An input file's ticks must rise, or none of it would load.
      if (tick > (recording.changes.at(-1)?.tick ?? -1)) {
        recording.changes.push({ tick, buttons, pointer });
      } else this.damaged = true;
      this.lastTick = Math.max(this.lastTick, tick);
    } else if (line.kind === "statistics") this.lastTick = Math.max(this.lastTick, line.ticks);
    else if (line.kind === "garbled") this.damaged = true;
  }
}
