import { TICK_SECONDS } from "../player/tick-clock";

/** As in the firmware's frame loop (firmware/core/session.c). */
const MAX_TICKS_BEHIND: number = 8;
const MAX_CATCH_UP_SECONDS: number = 0.05;

/**
 * A model of when a board runs each tick and which of them it draws. With two cores the display
 * has one to itself; with one, the game waits while a frame is sent.
 */
export class BoardClock {
  private due: number = 0;
  private gameFree: number = 0;
  private displayFree: number = 0;
  private batchStart: number = 0;

  constructor(private readonly cores: number) {}

  /**
   * Runs a tick that takes `cpuSeconds`. If the board would show it, calls `draw`, which returns
   * the frame's duration. Returns how long the tick lasts: over a sixtieth when the game is slow.
   */
  tick(cpuSeconds: number, draw: () => number): number {
    const start = Math.max(this.gameFree, this.due);
    const givenUp = Math.max(0, start - this.due - MAX_TICKS_BEHIND * TICK_SECONDS);
    this.due += givenUp + TICK_SECONDS;
    this.gameFree = start + cpuSeconds;
    if (this.cores > 1) this.drawBeside(cpuSeconds, draw);
    else this.drawBetween(draw);
    return givenUp + TICK_SECONDS;
  }

  private drawBeside(cpuSeconds: number, draw: () => number): void {
    const replacedAt = Math.max(this.gameFree, this.due) + cpuSeconds;
    if (this.displayFree >= replacedAt) return;
    this.displayFree = Math.max(this.displayFree, this.gameFree) + draw();
  }

  private drawBetween(draw: () => number): void {
    const owesMore = this.due <= this.batchStart;
    if (owesMore && this.gameFree - this.batchStart < MAX_CATCH_UP_SECONDS) return;
    this.gameFree += draw();
    this.batchStart = Math.max(this.gameFree, this.due);
  }
}
