import { Pawn } from "../control/pawn";
import { Pad } from "../input/pad";
import { TICK_SECONDS } from "../level/updating";
import { DataStream } from "../saves/data-stream";
import { collectUnderPressure } from "../support/collector";
import { Rehearsal } from "../support/rehearsal";
import { HISTORY_TICKS } from "./protocol";

/** The buttons that the server has yet to play, and what they do to the player's own pawn. */
export class Prediction {
  /** The client's ticks count from 1. */
  tick: i32 = 0;
  private played: i32 = 0;
  /** The buttons as of that tick: an image does not say how long they have been held. */
  private readonly playedPad: Pad = new Pad();
  private readonly history: StaticArray<u8> = new StaticArray<u8>(HISTORY_TICKS);

  remember(buttons: i32): void {
    this.confirm(this.tick + 1 - HISTORY_TICKS);
    unchecked((this.history[++this.tick & (HISTORY_TICKS - 1)] = <u8>buttons));
  }

  confirm(played: i32): void {
    while (this.played < min(played, this.tick))
      this.playedPad._advance(this.buttonsAt(++this.played));
  }

  writeUnplayed(out: DataStream): void {
    out._sync(this.tick);
    for (let tick = this.played + 1; tick <= this.tick; tick++) out.writeU8(this.buttonsAt(tick));
  }

  /** For a pawn in the server's state: plays again what the server has not seen. */
  replay(pawn: Pawn): void {
    const heldTicks = this.playedPad._ticks;
    memory.copy(
      changetype<usize>(pawn.pad._ticks),
      changetype<usize>(heldTicks),
      heldTicks.length << 2,
    );
    for (let tick = this.played + 1; tick <= this.tick; tick++) this.play(pawn, tick);
  }

  play(pawn: Pawn, tick: i32): void {
    if (pawn.asleep) return;
    Rehearsal.active = true;
    pawn.pad._advance(this.buttonsAt(tick));
    pawn.handleInput(pawn.pad);
    pawn.update(TICK_SECONDS);
    Rehearsal.active = false;
    // What the pawn tried to spawn is garbage, and a replay makes many ticks' worth of it.
    collectUnderPressure();
  }

  private buttonsAt(tick: i32): i32 {
    return unchecked(this.history[tick & (HISTORY_TICKS - 1)]);
  }
}
