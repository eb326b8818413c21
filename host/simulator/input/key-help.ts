import { html, type Markup } from "../html";

const KEYS: [string, string][] = [
  ["Arrows", "move"],
  ["Z", "A"],
  ["X", "B"],
  ["Enter", "Start"],
  ["C", "Select"],
  ["WASD F G", "player two"],
];

/** One line that says which keys play. */
export function KeyHelp(): Markup {
  return html`<p class="key-help">
    ${KEYS.map(([keys, meaning]) => html`<span><kbd>${keys}</kbd> ${meaning}</span>`)}
  </p>`;
}
