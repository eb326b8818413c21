import { SAMPLE_RATE } from "../../../assembly/interface/sound";
import type { Mixer } from "../../sound/mixer";

/** How much sound is queued: enough to bridge a few late frames, and little enough to feel prompt. */
const LEAD_SECONDS: number = 0.07;

/** Plays a mixer at the pace of the sound card, so that the two clocks cannot drift apart. */
export class Speaker {
  muted: boolean = false;
  private context?: AudioContext;
  /** The context's sample at which the queue ends. */
  private queuedUntil: number = 0;

  constructor() {
    // Browsers allow sound only after a gesture, and a phone may take it away again.
    for (const gesture of ["keydown", "pointerup"]) addEventListener(gesture, () => this.wake());
    addEventListener("gamepadconnected", () => this.wake());
  }

  /** Call on each animation frame in which the game runs, `seconds` after the last. */
  feed(mixer: Mixer, seconds: number): void {
    const { context } = this;
    if (this.muted || context?.state !== "running") {
      mixer.mix(Math.round(seconds * SAMPLE_RATE));
      return;
    }
    const now = Math.ceil(context.currentTime * SAMPLE_RATE);
    const lead = Math.round(LEAD_SECONDS * SAMPLE_RATE);
    if (this.queuedUntil <= now) this.queuedUntil = now + (lead >> 1);
    const count = now + lead - this.queuedUntil;
    if (count <= 0 || !mixer.isPlaying) return;

    const buffer = context.createBuffer(1, count, SAMPLE_RATE);
    buffer.getChannelData(0).set(Float32Array.from(mixer.mix(count), (sample) => sample / 32768));
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.queuedUntil / SAMPLE_RATE);
    this.queuedUntil += count;
  }

  private wake(): void {
    this.context ??= new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: "interactive" });
    if (this.context.state !== "running") void this.context.resume();
  }
}
