import { Button, TICKS_PER_SECOND } from "../interface/game";

const LONG_PRESS_TICKS: i32 = TICKS_PER_SECOND / 2;
const REPEAT_DELAY_TICKS: i32 = 20;
const REPEAT_TICKS: i32 = 5;

export const DIRECTIONS: i32 = Button.Up | Button.Down | Button.Left | Button.Right;

/**
 * Eight buttons as of this tick. In `held`, `pressed` and `released`, several buttons joined by `|`
 * mean any of them; the methods that count time take one.
 */
export class Pad {
  /** The held buttons, as Button bits. */
  buttons: i32 = 0;
  /** @internal */
  _previous: i32 = 0;
  /** @internal Ticks since each button went down. */
  readonly _ticks: StaticArray<i32> = new StaticArray<i32>(8);

  /** Whether the button is down. */
  held(button: Button): bool {
    return (this.buttons & button) != 0;
  }

  /** Whether the button went down on this tick. */
  pressed(button: Button): bool {
    return (this.buttons & ~this._previous & button) != 0;
  }

  /** Whether the button came up on this tick. */
  released(button: Button): bool {
    return (~this.buttons & this._previous & button) != 0;
  }

  /** True on the one tick when the button has been down for half a second. */
  longPressed(button: Button): bool {
    return this.heldTicks(button) == LONG_PRESS_TICKS;
  }

  /** True on a press and then, after a third of a second, 12 times a second: for menus. */
  repeated(button: Button): bool {
    const ticks = this.heldTicks(button) - 1;
    return ticks == 0 || (ticks >= REPEAT_DELAY_TICKS && ticks % REPEAT_TICKS == 0);
  }

  /** How many ticks the button has been down, this one included; 0 when it is up. */
  heldTicks(button: Button): i32 {
    const down = this.buttons & button;
    return down ? unchecked(this._ticks[ctz(down)]) : 0;
  }

  /** -1 for left, 1 for right, 0 for neither or both. */
  get x(): i32 {
    return i32(this.held(Button.Right)) - i32(this.held(Button.Left));
  }

  /** -1 for up, 1 for down, 0 for neither or both. */
  get y(): i32 {
    return i32(this.held(Button.Down)) - i32(this.held(Button.Up));
  }

  /** @internal */
  _advance(buttons: i32): void {
    this._previous = this.buttons;
    this.buttons = buttons &= 255;
    for (; buttons; buttons &= buttons - 1) {
      const index = ctz(buttons);
      const before = (this._previous >> index) & 1 ? unchecked(this._ticks[index]) : 0;
      unchecked((this._ticks[index] = before + 1));
    }
  }
}
