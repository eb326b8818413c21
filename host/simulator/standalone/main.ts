// The page that `spritelet export` writes and `serve` serves: one player and nothing else.

import { render } from "preact";
import { WRONG_ROOM_TEXT } from "../../../assembly/interface/network";
import { SocketLink } from "../../network/socket-link";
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
import { JoinForm, linkedRoomCode } from "./join";
import { PAGE_DATA_ID, type PageData } from "./page-data";

const { game, screen, round, online }: PageData = JSON.parse(
  document.getElementById(PAGE_DATA_ID)!.textContent,
);
const files = decodeGame(game);
const stored = new BrowserSaves(files.cart.id);
const player = new Player();
let session: Session | undefined;
let failure: Error | undefined;
/** Online: the way to the server, once there is a room code, and why the last code was no good. */
let socket: SocketLink | undefined;
let refusal = "";

function join(room: string): Promise<void> {
  socket = new SocketLink(room);
  return restart();
}

function onLog(line: string): void {
  console.log(line);
  if (!socket || line !== WRONG_ROOM_TEXT) return;
  socket.close();
  socket = player.game = undefined;
  refusal = line;
  show();
}

async function restart(): Promise<void> {
  try {
    const saves = new SaveStore(stored.read(), stored.write);
    player.game = session = await Session.start(files, {
      screen,
      saves,
      onLog,
      network: socket?.link,
    });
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
        ${!online && html`<${IconButton} icon="restart" label="Restart" onClick=${restart} />`}
        <${PlayerButtons} player=${player} onChange=${show} />
      </header>
      <${Handheld} player=${player} round=${round} />
      <${KeyHelp} />
      ${card} ${online && !socket && html`<${JoinForm} notice=${refusal} onJoin=${join} />`}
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
const linked = linkedRoomCode();
if (!online) await restart();
else if (linked) await join(linked);
else show();
