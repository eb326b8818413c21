import fc from "fast-check";
import { Button, NO_POINTER, PLAYER_BUTTON_BITS } from "../../assembly/interface/game";
import { pointerAt, recordInput, type InputChange } from "../../host/runtime/input";

const MENU_BUTTONS = Button.Start | Button.Select;

/** Start and touches are rare, so that most ticks are spent in play and not in a menu. */
function rarely<T>(value: fc.Arbitrary<T>): fc.Arbitrary<T | null> {
  return fc.oneof({ arbitrary: value, weight: 1 }, { arbitrary: fc.constant(null), weight: 19 });
}

const pad = fc.nat(255).map((buttons) => buttons & ~MENU_BUTTONS);
const hold = fc.record({
  ticks: fc.integer({ min: 1, max: 40 }),
  first: pad,
  second: pad,
  menu: rarely(fc.constantFrom(Button.Start, Button.Select)),
  touch: rarely(fc.tuple(fc.nat(239), fc.nat(134))),
});

/** Two players who mash buttons and poke the screen. */
export function randomInput(seed: number, ticks: number): InputChange[] {
  const changes: InputChange[] = [];
  let tick = 0;
  for (const held of fc.sample(hold, { seed, numRuns: Math.ceil(ticks / 15), unbiased: true })) {
    recordInput(changes, tick, {
      buttons: held.first | (held.menu ?? 0) | (held.second << PLAYER_BUTTON_BITS),
      pointer: held.touch ? pointerAt(...held.touch) : NO_POINTER,
    });
    tick += held.ticks;
  }
  return changes;
}
