// The page that `spritelet export` writes: one player and nothing else.

import { render } from "preact";
import { SaveStore } from "../../runtime/save-store";
import { html } from "../html";
import { IconButton } from "../icons";
import { pollGamepads } from "../input/gamepads";
import { KeyHelp } from "../input/key-help";
import { listenToKeyboard, releaseFocusAfterClicks } from "../input/keyboard";
import { BrowserSaves } from "../player/browser-saves";
import { FailureCard } from "../player/failure-card";
import { decodeGame } from "../player/game-files";
import { Handheld } from "../player/handheld";
import { Player } from "../player/player";
import { PlayerButtons } from "../player/player-buttons";
import { Session } from "../player/session";
import { onEveryFrame } from "../player/tick-clock";
import { PAGE_DATA_ID, type PageData } from "./page-data";

const { game, screen, round }: PageData = JSON.parse(
  document.getElementById(PAGE_DATA_ID)!.textContent,
);
const files = decodeGame(game);
const stored = new BrowserSaves(files.cart.id);
const player = new Player();
let session: Session | undefined;
let failure: Error | undefined;

async function restart(): Promise<void> {
  try {
    const saves = new SaveStore(stored.read(), stored.write);
    player.game = session = await Session.start(files, { screen, saves });
    failure = undefined;
  } catch (error) {
    failure = error as Error;
  }
  show();
}

function show(): void {
  const card =
    failure &&
    html`<${FailureCard} failure=${{ title: "The game stopped", problems: [failure] }}>
      <p><button class="button" onClick=${restart}>Restart</button></p>
    <//>`;
  render(
    html`<main class="stage">
      <header class="title-bar">
        <h1>${files.cart.title}</h1>
        <${IconButton} icon="restart" label="Restart" onClick=${restart} />
        <${PlayerButtons} player=${player} onChange=${show} />
      </header>
      <${Handheld} player=${player} round=${round} />
      <${KeyHelp} />
      ${card}
    </main>`,
    document.body,
  );
}

listenToKeyboard(() => player.controls);
releaseFocusAfterClicks();
onEveryFrame((seconds) => {
  pollGamepads(player.controls);
  player.advance(seconds);
  if (session?.failure && !failure) {
    failure = session.failure;
    show();
  }
});
await restart();
