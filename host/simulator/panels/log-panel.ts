import { html, type Markup } from "../html";
import { IconButton } from "../icons";
import { Panel, type PanelProps } from "./panel";

/** What the game has logged. */
export function LogPanel({ workbench }: PanelProps): Markup {
  const { lines } = workbench.log;
  // The outer box lays out bottom first, which keeps it scrolled to the newest line.
  return html`<${Panel} title="Log">
    ${
      lines.length === 0
        ? html`<p class="hint">What the game logs appears here.</p>`
        : html`<div class="log" role="log">
            <div>
              ${lines.map(
                ({ number, text, isNote, times }) =>
                  html`<p key=${number} class=${isNote ? "note" : ""}>
                    ${text}${times > 1 && html`<i>×${times}</i>`}
                  </p>`,
              )}
            </div>
          </div>`
    }
  <//>`;
}

/** The game's saves in this browser. */
export function SavesPanel({ workbench }: PanelProps): Markup {
  const { build } = workbench;
  const saves = [...(build?.saves.read() ?? [])];
  const erase = (slot: string): void => {
    if (!confirm(`Delete the save "${slot}" and restart the game?`)) return;
    build!.saves.write(slot, new Uint8Array());
    void workbench.restart();
  };
  return html`<${Panel} title="Saves">
    ${saves.length === 0 && html`<p class="hint">This browser keeps the game's saves.</p>`}
    ${saves.map(
      ([slot, data]) =>
        html`<div class="save" key=${slot}>
          ${slot} <span>${data.length} bytes</span>
          <${IconButton} icon="trash" label="Delete ${slot}" onClick=${() => erase(slot)} />
        </div>`,
    )}
  <//>`;
}
