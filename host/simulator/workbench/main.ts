// The page that `spritelet dev` serves.

import { render } from "preact";
import { html } from "../html";
import { pollGamepads } from "../input/gamepads";
import { isForPage, listenToKeyboard, releaseFocusAfterClicks } from "../input/keyboard";
import { App } from "../panels/app";
import { onEveryFrame } from "../player/tick-clock";
import { listenToBuilds } from "./live";
import { drawOverlays } from "./overlays";
import { Workbench } from "./workbench";

/** The panels follow the game at this pace, and the user at once. */
const REFRESH_SECONDS: number = 0.2;

const workbench = new Workbench(new URL(location.href));
let sinceRefresh = 0;

const SHORTCUTS: Record<string, () => void> = {
  KeyP: () => workbench.togglePause(),
  Comma: () => workbench.step(-1),
  Period: () => workbench.step(1),
};

function refresh(): void {
  sinceRefresh = 0;
  render(html`<${App} workbench=${workbench} refresh=${refresh} />`, document.body);
}

listenToKeyboard(() => workbench.player.controls);
releaseFocusAfterClicks();
addEventListener("keydown", (event) => {
  if (isForPage(event) || !SHORTCUTS[event.code]) return;
  SHORTCUTS[event.code]();
  refresh();
});
for (const action of ["click", "input", "change"]) {
  // After every handler: a checkbox that is drawn again during its own click loses the click.
  addEventListener(action, () => setTimeout(refresh));
}
onEveryFrame((seconds) => {
  pollGamepads(workbench.player.controls);
  workbench.advance(seconds);
  if ((sinceRefresh += seconds) >= REFRESH_SECONDS) refresh();
  const overlay = document.querySelector<HTMLCanvasElement>(".overlay");
  if (overlay) drawOverlays(overlay, workbench);
});
refresh();
listenToBuilds(
  (message) => void workbench.receive(message).then(refresh),
  () => (workbench.status = "offline"),
);
