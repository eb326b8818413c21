import { Button, PLAYER_BUTTON_BITS } from "../../../assembly/interface/game";
import type { Controls } from "./controls";

const second = (button: Button): number => button << PLAYER_BUTTON_BITS;

/** By place on the keyboard, so that the layout does not matter. */
const BUTTON_OF_KEY: Record<string, number> = {
  ArrowUp: Button.Up,
  ArrowDown: Button.Down,
  ArrowLeft: Button.Left,
  ArrowRight: Button.Right,
  KeyZ: Button.A,
  Space: Button.A,
  KeyX: Button.B,
  Enter: Button.Start,
  NumpadEnter: Button.Start,
  KeyC: Button.Select,
  KeyW: second(Button.Up),
  KeyS: second(Button.Down),
  KeyA: second(Button.Left),
  KeyD: second(Button.Right),
  KeyF: second(Button.A),
  KeyG: second(Button.B),
  KeyT: second(Button.Start),
  KeyR: second(Button.Select),
};

/** Whether a key press is meant for the browser, or for a control that the user has tabbed to. */
export function isForPage(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return true;
  if (!(event.target instanceof Element)) return false;
  if (event.target.matches("select, textarea, input:not([type=checkbox])")) return true;
  return event.target.matches("button, input, summary, a") && /Enter|Space/.test(event.code);
}

/** Gives the keyboard to whichever controls `current` returns. */
export function listenToKeyboard(current: () => Controls): void {
  addEventListener("keydown", (event) => {
    const button = BUTTON_OF_KEY[event.code];
    if (!button || isForPage(event)) return;
    event.preventDefault();
    current().hold(event.code, button);
  });
  addEventListener("keyup", (event) => {
    // macOS sends no keyup for a key that comes up while Command is down.
    if (event.key === "Meta") current().releaseAll();
    current().hold(event.code, 0);
  });
  addEventListener("blur", () => current().releaseAll());
}

/** Returns the keys to the game once a control has been used with a mouse or a finger. */
export function releaseFocusAfterClicks(): void {
  let usingPointer = false;
  addEventListener("pointerdown", () => (usingPointer = true));
  addEventListener("keydown", () => (usingPointer = false));
  const release = (selector: string) => (): void => {
    const focused = document.activeElement;
    if (usingPointer && focused instanceof HTMLElement && focused.matches(selector)) focused.blur();
  };
  addEventListener("click", release("button, input, summary"));
  addEventListener("change", release("select"));
}
