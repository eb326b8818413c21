import { FrameHash } from "../../runtime/frame-hash";
import { type Input, inputAt } from "../../runtime/input";
import type { Recording } from "../../runtime/input-file";

/** Plays an input file up to and including the tick of its last line. */
export class Replay {
  readonly frames: number;
  private readonly hash = new FrameHash();
  private hashed: number = 0;

  constructor(readonly recording: Recording) {
    this.frames = (recording.changes.at(-1)?.tick ?? 0) + 1;
  }

  /** Undefined after the end, when the player takes over. */
  inputAt(tick: number): Input | undefined {
    return tick < this.frames ? inputAt(this.recording.changes, tick) : undefined;
  }

  /** Takes the picture after so many ticks. One that is shown again after a rewind counts once. */
  addFrame(ticks: number, pixels: Uint16Array): void {
    if (ticks !== this.hashed + 1 || ticks > this.frames) return;
    this.hash.add(pixels);
    this.hashed++;
  }

  /** The hash is the one that `spritelet run` prints for as many frames. */
  get summary(): string {
    return `Replayed ${this.hashed} frames, frameHash ${this.hash}`;
  }
}
