import { html, type Markup } from "../html";
import { KeyHelp } from "../input/key-help";
import { FailureCard } from "../player/failure-card";
import { Handheld } from "../player/handheld";
import { ForecastPanel } from "./forecast-panel";
import { LogPanel, SavesPanel } from "./log-panel";
import { ObjectsPanel, OverlaysPanel } from "./objects-panel";
import type { PanelProps } from "./panel";
import { TopBar } from "./top-bar";
import { Transport } from "./transport";

/** The whole page of the workbench. */
export function App({ workbench, refresh }: PanelProps & { refresh(): void }): Markup {
  const { player, board, run, log } = workbench;
  // While the game is paused, a press on the screen picks an object.
  const onPress = (x: number, y: number): boolean => {
    if (player.paused) workbench.selectAt(x, y);
    return player.paused;
  };
  return html`<div class="workbench">
    <${TopBar} workbench=${workbench} />
    <main class="stage">
      <div class="play-area">
        <${Handheld} player=${player} round=${board?.panel.round} onPress=${onPress}>
          <canvas class="overlay" />
          ${!workbench.build && html`<p class="placeholder">Building the game…</p>`}
        <//>
        <${KeyHelp} />
        <p class="notice" role="status">${log.notice || (run?.session.exited ? EXITED : "")}</p>
        <${FailureOverlay} workbench=${workbench} />
      </div>
      <${Transport} workbench=${workbench} refresh=${refresh} />
    </main>
    <aside class="side-bar">
      ${[ForecastPanel, OverlaysPanel, ObjectsPanel, LogPanel, SavesPanel].map(
        (Part) => html`<${Part} workbench=${workbench} />`,
      )}
    </aside>
  </div>`;
}

const EXITED: string = "The game has exited";

function FailureOverlay({ workbench }: PanelProps): Markup {
  const { failure, run } = workbench;
  if (!failure) return null;
  const rewind = run?.stopped ? ", or step back to see what led here" : "";
  return html`<${FailureCard} failure=${failure}>
    <p class="hint">Save a fix and the game goes on${rewind}.</p>
  <//>`;
}
