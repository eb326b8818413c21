// The page of `spritelet dev` that has several players side by side.

import { render } from "preact";
import { html } from "../html";
import { pollGamepads } from "../input/gamepads";
import { listenToKeyboard, releaseFocusAfterClicks } from "../input/keyboard";
import { onEveryFrame } from "../player/tick-clock";
import { listenToBuilds } from "../workbench/live";
import { PlayersPage } from "./page";
import { PlayersState } from "./state";

const state = new PlayersState(new URLSearchParams(location.search), refresh);

function refresh(): void {
  render(html`<${PlayersPage} state=${state} />`, document.body);
}

listenToKeyboard(() => state.keys);
releaseFocusAfterClicks();
addEventListener("keydown", ({ code, ctrlKey, altKey, metaKey }) => {
  const [, digit] = /^Digit([1-8])$/.exec(code) ?? [];
  if (digit && !(ctrlKey || altKey || metaKey)) state.choose(Number(digit) - 1);
});
onEveryFrame((seconds) => {
  pollGamepads(state.keys);
  state.advance(seconds);
});
refresh();
listenToBuilds((message) => state.receive(message));
