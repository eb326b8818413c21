import { Input } from "../input/input";
import { DIRECTIONS, Pad } from "../input/pad";
import { Fault } from "../interface/faults";
import { raise } from "../support/fault";
import { Pawn } from "./pawn";

/**
 * Drives one pawn by holding buttons for it. Players, AI, replays and remote players all speak in
 * buttons, so a pawn cannot tell them apart. For an AI, extend this and write `think`.
 */
export abstract class Controller {
  /** @internal */
  _pawn: Pawn | null = null;

  /** The pawn that it possesses, if any. */
  get pawn(): Pawn | null {
    return this._pawn;
  }

  /** Called each tick, before the pawn's `handleInput`. Returns the Button bits to hold. */
  abstract think(pawn: Pawn): i32;
}

/** Gives a pawn the buttons of a local player. */
export class PlayerController extends Controller {
  private readonly pad: Pad;

  /** `player` is 1 or 2. */
  constructor(player: i32 = 1) {
    super();
    this.pad = player == 1 ? Input.player1 : Input.player2;
    if (player != 1 && player != 2) raise(Fault.BadArgument, player, 0, "A player's number");
  }

  think(pawn: Pawn): i32 {
    // The press that closed a menu must not also make the pawn jump.
    return this.pad.buttons & (DIRECTIONS | pawn.pad.buttons | ~this.pad._previous);
  }
}
