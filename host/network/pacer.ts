import { setImmediate, setTimeout } from "node:timers/promises";
import { TICKS_PER_SECOND } from "../../assembly/interface/game";

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** A longer delay is not made up for: the game slows down instead. */
const MAX_BACKLOG_MS = 100;

/** Holds a loop to 60 rounds a second. */
export class Pacer {
  private due: number = performance.now();

  /** Waits for the next tick. Sockets get their turn even when it is late. */
  async next(): Promise<void> {
    const now = performance.now();
    this.due = Math.max(this.due + TICK_MS, now - MAX_BACKLOG_MS);
    await (this.due > now ? setTimeout(this.due - now) : setImmediate());
  }
}
