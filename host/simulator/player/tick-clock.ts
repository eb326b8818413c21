import { TICKS_PER_SECOND } from "../../../assembly/interface/game";

export const TICK_SECONDS: number = 1 / TICKS_PER_SECOND;

/** A longer gap between frames is not made up for: the game slows down instead. */
const MAX_FRAME_SECONDS: number = 0.1;

/** Deals out ticks as time passes, whatever the monitor's rate. */
export class TickClock {
  /** Starts half a tick in, so that the jitter of a 60 Hz monitor never gives 0 ticks and then 2. */
  private credit: number = TICK_SECONDS / 2;

  /** Runs the ticks that are due. `tick` returns how long its tick lasts, in seconds. */
  pass(seconds: number, tick: () => number): void {
    this.credit += seconds;
    while (this.credit >= TICK_SECONDS) this.credit -= tick();
  }
}

/** Calls `onFrame` on every animation frame, with the seconds since the last. */
export function onEveryFrame(onFrame: (seconds: number) => void): void {
  let last: number | undefined;
  const frame = (now: number): void => {
    requestAnimationFrame(frame);
    const seconds = Math.min((now - (last ?? now)) / 1000, MAX_FRAME_SECONDS);
    last = now;
    onFrame(seconds);
  };
  requestAnimationFrame(frame);
}
