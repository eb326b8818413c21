import { html, type Markup } from "../html";
import type { Switch, Workbench } from "../workbench/workbench";

/** What every part of the workbench's page is given. */
export interface PanelProps {
  workbench: Workbench;
}

/** A titled section of the side bar, which folds. */
export function Panel(props: { title: string; aside?: string; children: Markup }): Markup {
  return html`<details class="panel" open aria-label=${props.title}>
    <summary>
      <h2>${props.title}</h2>
      <span>${props.aside}</span>
    </summary>
    <div class="panel-body">${props.children}</div>
  </details>`;
}

/** One of the workbench's switches. */
export function Toggle(
  props: PanelProps & { name: Switch; label: string; color?: string },
): Markup {
  const { workbench, name, label, color = "var(--accent)" } = props;
  return html`<label class="toggle" style=${{ "--color": color }}>
    <input
      type="checkbox"
      checked=${workbench.switches.has(name)}
      onClick=${() => workbench.toggle(name)}
    />
    ${label}
  </label>`;
}

export function kibibytes(bytes: number): string {
  return `${Math.ceil(bytes / 1024)}`;
}
