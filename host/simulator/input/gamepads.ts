import { Button, PLAYER_BUTTON_BITS } from "../../../assembly/interface/game";
import type { Controls } from "./controls";

/** Places in the Gamepad standard layout. */
const BUTTONS: [number, Button][] = [
  [0, Button.A],
  [1, Button.B],
  [2, Button.B],
  [8, Button.Select],
  [9, Button.Start],
  [12, Button.Up],
  [13, Button.Down],
  [14, Button.Left],
  [15, Button.Right],
];
const DEAD_ZONE: number = 0.4;

/** The direction buttons of a stick or a thumb that is at x, y from -1 to 1: one of eight ways. */
export function directionOf(x: number, y: number, deadZone: number): number {
  const distance = Math.hypot(x, y);
  if (distance < deadZone) return 0;
  // The diagonals are narrower than the straight ways, which are wanted more often.
  const along = (value: number, less: Button, more: Button): number =>
    Math.abs(value) < distance * 0.45 ? 0 : value < 0 ? less : more;
  return along(x, Button.Left, Button.Right) | along(y, Button.Up, Button.Down);
}

/** Reads the first two gamepads, as players one and two. */
export function pollGamepads(controls: Controls): void {
  // Browsers may leave the API out of pages that come over plain HTTP from another machine.
  const gamepads = navigator.getGamepads?.().filter((gamepad) => gamepad !== null) ?? [];
  for (const player of [0, 1]) {
    const { axes = [], buttons = [] } = gamepads[player] ?? {};
    let held = directionOf(axes[0] ?? 0, axes[1] ?? 0, DEAD_ZONE);
    for (const [place, button] of BUTTONS) if (buttons[place]?.pressed) held |= button;
    controls.hold(`gamepad ${player}`, held << (player * PLAYER_BUTTON_BITS));
  }
}
