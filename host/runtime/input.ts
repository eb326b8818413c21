import { NO_POINTER } from "../../assembly/interface/game";

/** What the players hold during a tick, as `tick` takes it. */
export interface Input {
  buttons: number;
  pointer: number;
}

/** From `tick` on, counted from 0, exactly this is held. */
export interface InputChange extends Input {
  tick: number;
}

export const NO_INPUT: Input = { buttons: 0, pointer: NO_POINTER };

/** The pointer, held down at a screen position. */
export function pointerAt(x: number, y: number): number {
  return x | (y << 16);
}

/** What is held at a tick, given changes in order. */
export function inputAt(changes: InputChange[], tick: number): Input {
  let [low, high] = [0, changes.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (changes[middle].tick <= tick) low = middle + 1;
    else high = middle;
  }
  return changes[low - 1] ?? NO_INPUT;
}

/** Adds a tick's input to a recording's changes, unless it is what was held already. */
export function recordInput(changes: InputChange[], tick: number, input: Input): void {
  const { buttons, pointer } = input;
  const held = changes.at(-1) ?? NO_INPUT;
  if (buttons !== held.buttons || pointer !== held.pointer)
    changes.push({ tick, buttons, pointer });
}

/** Stands between events and ticks, so that a tap between two ticks is not lost. */
export class InputLatch {
  private held: Input = NO_INPUT;
  private unseen: Input = NO_INPUT;

  /** Notes what is held from now on. */
  hold({ buttons, pointer }: Input): void {
    this.unseen = {
      buttons: this.unseen.buttons | (buttons & ~this.held.buttons),
      pointer:
        this.held.pointer === NO_POINTER && pointer !== NO_POINTER ? pointer : this.unseen.pointer,
    };
    this.held = { buttons, pointer };
  }

  /** The input for the next tick. */
  take(): Input {
    const { held, unseen } = this;
    this.unseen = NO_INPUT;
    const pointer = held.pointer === NO_POINTER ? unseen.pointer : held.pointer;
    return { buttons: held.buttons | unseen.buttons, pointer };
  }
}
