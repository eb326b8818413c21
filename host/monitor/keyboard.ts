import { Button, PLAYER_BUTTON_BITS } from "../../assembly/interface/game";
import { SerialCommand } from "../../assembly/interface/serial";

/**
 * Terminals report no key release, unless they speak kitty's keyboard protocol. This turns that on
 * (with event types, for all keys) and asks whether it took; other terminals ignore it.
 */
export const ENTER_KEY_MODE: string = "\x1b[>11u\x1b[?u";
export const LEAVE_KEY_MODE: string = "\x1b[<u";

/** Without releases, a key counts as down this long after it was last typed or repeated. */
export const HOLD_MILLISECONDS: number = 150;

const second = (button: Button): number => button << PLAYER_BUTTON_BITS;

/** As in the simulator, but by letter: a terminal does not tell where a key is. */
const KEYS = new Map([
  ["z", Button.A],
  [" ", Button.A],
  ["x", Button.B],
  ["\r", Button.Start],
  ["c", Button.Select],
  ["w", second(Button.Up)],
  ["s", second(Button.Down)],
  ["a", second(Button.Left)],
  ["d", second(Button.Right)],
  ["f", second(Button.A)],
  ["g", second(Button.B)],
  ["t", second(Button.Start)],
  ["r", second(Button.Select)],
]);

const ARROWS = new Map([
  ["A", Button.Up],
  ["B", Button.Down],
  ["C", Button.Right],
  ["D", Button.Left],
]);

/* eslint-disable no-control-regex -- keys arrive as escape sequences */
const KEY = /\x1b[[O]([\d;:?]*)([A-Za-z~])|[^]/g;
const UNFINISHED = /\x1b([[O][\d;:?]{0,32})?$/;
/* eslint-enable no-control-regex */

const CONTROL_MODIFIER = 4;
const RELEASE_EVENT = "3";

/** Turns what a terminal sends into the serial commands for buttons. */
export class Keyboard {
  private readonly held = new Map<number, NodeJS.Timeout | undefined>();
  private hasReleases = false;
  private rest = "";

  constructor(
    private readonly send: (command: number) => void,
    private readonly quit: () => void,
  ) {}

  /** Takes terminal input, in pieces of any size. */
  push(piece: string): void {
    const text = this.rest + piece;
    this.rest = UNFINISHED.exec(text)?.[0] ?? "";
    for (const [key, fields, end] of text.slice(0, text.length - this.rest.length).matchAll(KEY)) {
      if (key === "\x03") this.quit();
      else if (end === undefined) this.press(KEYS.get(key.toLowerCase()));
      else this.takeSequence(fields, end);
    }
  }

  /** Lets go of everything, so that no button stays down on the board. */
  releaseAll(): void {
    for (const button of [...this.held.keys()]) this.release(button);
  }

  private takeSequence(fields: string, end: string): void {
    if (fields.startsWith("?")) {
      this.hasReleases ||= end === "u";
      return;
    }
    const [[code], [modifiers, event] = []] = fields.split(";").map((field) => field.split(":"));
    const key = end === "u" ? String.fromCharCode(Number(code)) : "";
    if (key === "c" && (Number(modifiers) - 1) & CONTROL_MODIFIER) return this.quit();
    const button = ARROWS.get(end) ?? KEYS.get(key);
    if (event === RELEASE_EVENT) this.release(button);
    else this.press(button);
  }

  private press(button: number | undefined): void {
    if (button === undefined) return;
    if (!this.held.has(button)) this.send(SerialCommand.KeyDown + Math.log2(button));
    clearTimeout(this.held.get(button));
    const timer = this.hasReleases
      ? undefined
      : setTimeout(() => this.release(button), HOLD_MILLISECONDS);
    this.held.set(button, timer);
  }

  private release(button: number | undefined): void {
    if (button === undefined || !this.held.has(button)) return;
    clearTimeout(this.held.get(button));
    this.held.delete(button);
    this.send(SerialCommand.KeyUp + Math.log2(button));
  }
}
