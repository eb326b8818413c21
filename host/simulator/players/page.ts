import { MAX_PLAYERS } from "../../../assembly/interface/network";
import { html, type Markup } from "../html";
import { IconButton } from "../icons";
import { LOGO } from "../logo";
import { FailureCard } from "../player/failure-card";
import { Handheld } from "../player/handheld";
import type { PlayersState } from "./state";
import type { Seat } from "./table";

const KEYS = ["Arrows, Z, X, Enter", "WASD, F, G, T"];

/** Several players' screens, under the controls of their network. */
export function PlayersPage({ state }: { state: PlayersState }): Markup {
  const { delayMilliseconds = 0, loss = 0 } = state.impairment;
  const seats = state.table?.seats ?? [];
  const columns = seats.length > 6 ? 4 : seats.length > 4 ? 3 : 2;
  const valueOf = (event: Event): number => (event.target as HTMLInputElement).valueAsNumber;
  return html`<div class="players">
    <header class="players-bar">
      <img src=${LOGO} alt="" width="24" height="24" />
      <h1>${state.build?.files.cart.title ?? "Building the game…"}</h1>
      <label>
        Delay
        <input
          type="range"
          max="300"
          step="10"
          value=${delayMilliseconds}
          onInput=${(event: Event) => state.impair({ delayMilliseconds: valueOf(event) })}
        />
        <output>${delayMilliseconds} ms each way</output>
      </label>
      <label>
        Loss
        <input
          type="range"
          max="50"
          step="5"
          value=${loss * 100}
          onInput=${(event: Event) => state.impair({ loss: valueOf(event) / 100 })}
        />
        <output>${Math.round(loss * 100)}%</output>
      </label>
      <${IconButton} icon="restart" label="Restart" onClick=${() => state.restart()} />
      <button
        class="button"
        disabled=${seats.length === MAX_PLAYERS}
        onClick=${() => state.addPlayer()}
      >
        Add a player
      </button>
      <a href="/${location.search}">Workbench</a>
    </header>
    <main class="stage seats" style=${{ "--columns": columns }}>
      ${seats.map((seat, index) => html`<${SeatView} key=${seat} state=${state} index=${index} />`)}
      ${state.failure && html`<${FailureCard} failure=${state.failure} />`}
    </main>
  </div>`;
}

function SeatView({ state, index }: { state: PlayersState; index: number }): Markup {
  const { player, line }: Seat = state.table!.seats[index];
  const pad = state.padOf(index);
  return html`<section class="seat ${pad === 0 ? "chosen" : ""}">
    <header>
      <button onClick=${() => state.choose(index)}>
        <kbd>${index + 1}</kbd> ${KEYS[pad] ?? "Take the keyboard"}
      </button>
      <label>
        <input type="checkbox" checked=${!line.isCut} onInput=${() => state.toggleLine(index)} />
        Connected
      </label>
    </header>
    <${Handheld}
      player=${player}
      round=${state.board?.panel.round}
      onPress=${() => void state.choose(index)}
    />
  </section>`;
}
