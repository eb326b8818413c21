import { KEPT_SAMPLES } from "../forecast/forecast";
import { html, type Markup } from "../html";

interface GraphProps {
  label: string;
  /** Absent while it is not known. */
  value?: string;
  unit: string;
  /** Oldest first. */
  history: number[];
  /** Drawn as a dashed line. */
  limit: number;
  isOver: boolean;
}

const HEIGHT: number = 36;

/** A figure and its last half minute. */
export function Graph({ label, value, unit, history, limit, isOver }: GraphProps): Markup {
  const top = Math.max(limit, ...history) * 1.1;
  const y = (amount: number): string => (HEIGHT - 1 - (amount / top) * (HEIGHT - 2)).toFixed(1);
  const first = KEPT_SAMPLES - history.length;
  const points = history.map((amount, index) => `${first + index},${y(amount)}`).join(" ");
  const last = KEPT_SAMPLES - 1;
  return html`<figure class="graph ${isOver ? "over" : ""}" aria-label=${label}>
    <figcaption>${label}</figcaption>
    <p><b>${value ?? "–"}</b> ${unit}</p>
    <svg viewBox="0 0 ${last} ${HEIGHT}" preserveAspectRatio="none" aria-hidden="true">
      <polygon points="${first},${HEIGHT} ${points} ${last},${HEIGHT}" />
      <line x1="0" x2=${last} y1=${y(limit)} y2=${y(limit)} />
      <polyline points=${points} />
    </svg>
  </figure>`;
}
