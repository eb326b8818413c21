import { NO_POINTER, PLAYER_BUTTON_BITS } from "../interface/game";
import { Pad } from "./pad";

let pointer: i32 = NO_POINTER;
let previousPointer: i32 = NO_POINTER;
let lastPosition: i32 = 0;

/** The players' buttons and the touch screen or mouse. */
export class Input {
  /** The first player's pad. */
  @lazy static readonly player1: Pad = new Pad();
  /** The second player's pad. */
  @lazy static readonly player2: Pad = new Pad();

  /** Whether the screen is touched. */
  static get pointerHeld(): bool {
    return pointer != NO_POINTER;
  }

  /** Whether a touch began on this tick. */
  static get pointerPressed(): bool {
    return pointer != NO_POINTER && previousPointer == NO_POINTER;
  }

  /** Whether a touch ended on this tick. */
  static get pointerReleased(): bool {
    return pointer == NO_POINTER && previousPointer != NO_POINTER;
  }

  /** Where the screen is touched, or was last. */
  static get pointerX(): i32 {
    return lastPosition & 0xffff;
  }

  /** Where the screen is touched, or was last. */
  static get pointerY(): i32 {
    return lastPosition >>> 16;
  }
}

export function advanceInput(buttons: i32, position: i32): void {
  Input.player1._advance(buttons);
  Input.player2._advance(buttons >> PLAYER_BUTTON_BITS);
  previousPointer = pointer;
  pointer = position;
  if (position != NO_POINTER) lastPosition = position;
}
