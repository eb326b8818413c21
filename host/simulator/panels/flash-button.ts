import { useState } from "preact/hooks";
import { flashFromBrowser } from "../../flash/web-flash";
import { html, type Markup } from "../html";
import { Icon } from "../icons";
import { CART_PATH, FIRMWARE_PATH } from "../workbench/messages";
import type { PanelProps } from "./panel";

interface FlashState {
  phase: "busy" | "done" | "failed";
  text: string;
  progress?: number;
}

/** Puts the game on the chosen board, over Web Serial. */
export function FlashButton({ workbench }: PanelProps): Markup {
  const [state, setState] = useState<FlashState>();
  const { board, build } = workbench;

  const flash = async (): Promise<void> => {
    setState({ phase: "busy", text: "Choose the board's port" });
    const query = new URLSearchParams({ board: board!.id });
    try {
      const { summary } = await flashFromBrowser({
        board: board!,
        cart: fetchBytes(`${CART_PATH}?${query}`).then((cart) => cart!),
        firmware: fetchBytes(`${FIRMWARE_PATH}?${query}`),
        onProgress: ({ step, done, total }) =>
          setState({ phase: "busy", text: step, progress: total > 0 ? done / total : 0 }),
      });
      setState({ phase: "done", text: summary });
    } catch (error) {
      setState({ phase: "failed", text: (error as Error).message });
    }
  };

  const isBusy = state?.phase === "busy";
  return html`<div class="flash">
    <button
      class="button"
      aria-label="Flash to board"
      disabled=${!build || isBusy}
      onClick=${flash}
    >
      <${Icon} name="bolt" /><span>Flash to board</span>
    </button>
    ${
      state &&
      html`<div class="flash-status ${state.phase}">
        <p data-testid="flash-status" role="status">${state.text}</p>
        ${
          isBusy
            ? html`<progress value=${state.progress ?? 0} />`
            : html`<button onClick=${() => setState(undefined)}>Close</button>`
        }
      </div>`
    }
  </div>`;
}

/** Undefined when the server has nothing to give. */
async function fetchBytes(url: string): Promise<Uint8Array | undefined> {
  const response = await fetch(url).catch(() => {
    throw new Error('The server does not answer. Start "spritelet dev" again.');
  });
  if (!response.ok) throw new Error(await response.text());
  return response.status === 204 ? undefined : new Uint8Array(await response.arrayBuffer());
}
