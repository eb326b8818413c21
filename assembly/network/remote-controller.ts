import { Controller } from "../control/controller";
import { Pawn } from "../control/pawn";
import { Pad } from "../input/pad";
import { HISTORY_TICKS } from "./protocol";

/** With more ticks than this waiting, the server catches up, so that delay cannot pile up. */
const LONGEST_QUEUE: i32 = 10;
const USUAL_QUEUE: i32 = 3;
/** A queue that has not run low for this many ticks is longer than the network needs. */
const CALM_TICKS: i32 = 120;

/** A player at the other end of the network. On the server, give it to a pawn like any controller. */
export class RemoteController extends Controller {
  /** The player's buttons as `Multiplayer.allows` has let them through: for a lobby. */
  readonly pad: Pad = new Pad();
  /** Whether the player sat in this seat before, and left or timed out. */
  rejoined: bool = false;
  /** @internal 0 while the seat is empty. */ _cookie: i32 = 0;
  /** @internal */ _peer: i32 = 0;
  /** @internal Stays when the player leaves, to give them this seat again. */ _identity: i64 = 0;
  /** @internal */ _acknowledged: i32 = 0;
  /** @internal The latest update when it joined: it never needs to hear of an earlier removal. */
  _joinedIn: i32 = 0;
  /** @internal Ticks since the last new command. */ _silence: i32 = 0;
  /** @internal The client's ticks. */ _received: i32 = 0;
  /** @internal */ _played: i32 = 0;
  private wish: i32 = 0;
  private calm: i32 = 0;
  private readonly history: StaticArray<u8> = new StaticArray<u8>(HISTORY_TICKS);

  /** `seat` is the player's number, from 0. */
  constructor(readonly seat: i32) {
    super();
  }

  /** Whether the player is in the game now. */
  get connected(): bool {
    return this._cookie != 0;
  }

  think(_pawn: Pawn): i32 {
    return this.pad.buttons;
  }

  /** @internal The update up to which it has no removals left to learn. */
  get _settled(): i32 {
    return max(this._acknowledged, this._joinedIn);
  }

  /** @internal */
  _connect(peer: i32, identity: i64, cookie: i32): void {
    this._peer = peer;
    this._identity = identity;
    this._cookie = cookie;
    this._acknowledged = this._silence = this._received = this._played = this.wish = 0;
  }

  /** @internal A tick that has been heard before, as in a replayed datagram, changes nothing. */
  _hear(tick: i32, buttons: u8): void {
    if (tick <= this._received) return;
    if (tick - this._received > 1) this._played = tick - 1;
    unchecked((this.history[tick & (HISTORY_TICKS - 1)] = buttons));
    this._received = tick;
    this._silence = 0;
  }

  /** @internal One tick's buttons, however many were sent. While none have come, the last hold. */
  _nextButtons(): i32 {
    const waiting = min(this._received - this._played, HISTORY_TICKS);
    this.calm = waiting > 1 ? this.calm + 1 : 0;
    if (waiting <= 0) return this._silence > HISTORY_TICKS / 2 ? 0 : this.wish;
    let taken = waiting > LONGEST_QUEUE ? waiting - USUAL_QUEUE : 1;
    // It is shortened while no button is held, when a skipped tick is least seen.
    if (taken == 1 && this.calm > CALM_TICKS && !this.wish) taken = 2;
    let pressed = 0;
    for (this._played = this._received - waiting; taken > 0; taken--) {
      const buttons: i32 = unchecked(this.history[++this._played & (HISTORY_TICKS - 1)]);
      pressed |= buttons & ~this.wish;
      this.wish = buttons;
    }
    return this.wish | pressed;
  }
}
