import { useEffect } from "preact/hooks";
import { html, type Markup } from "../html";
import { LOGO } from "../logo";
import { PLAYERS_PATH } from "../workbench/messages";
import { FlashButton } from "./flash-button";
import type { PanelProps } from "./panel";

const STATUS = { live: "Watching", building: "Building…", offline: "Server stopped" };

/** The game's title, the state of its build, and the board. */
export function TopBar({ workbench }: PanelProps): Markup {
  const { boards, board, status } = workbench;
  const title = workbench.build?.files.cart.title ?? "Spritelet";
  useEffect(() => void (document.title = title), [title]);
  const choose = (event: Event): void => {
    workbench.chooseBoard(workbench.findBoard((event.target as HTMLSelectElement).value)!);
    void workbench.restart();
  };
  return html`<header class="top-bar">
    <img src=${LOGO} alt="Spritelet" width="24" height="24" />
    <h1>${title}</h1>
    <span class="build-status ${status}" title=${STATUS[status]}>
      <span>${STATUS[status]}</span>
    </span>
    ${workbench.build?.files.cart.network && html`<a href=${PLAYERS_PATH + location.search}>Players</a>`}
    <select aria-label="Board" onInput=${choose}>
      ${boards.map(
        ({ id, name }) =>
          html`<option key=${id} value=${id} selected=${id === board?.id}>${id} · ${name}</option>`,
      )}
    </select>
    <${FlashButton} workbench=${workbench} />
  </header>`;
}
