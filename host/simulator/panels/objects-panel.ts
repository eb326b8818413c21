import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { html, type Markup } from "../html";
import { BODY_COLOR, REGION_COLOR, terrainKeys } from "../workbench/overlays";
import type { ObjectView, Probe } from "../workbench/probe";
import { Panel, type PanelProps, Toggle } from "./panel";

const MAX_LISTED: number = 100;

/** The switches for what is drawn over the screen. */
export function OverlaysPanel({ workbench }: PanelProps): Markup {
  const keys = [...terrainKeys(workbench.build?.draft.tileTypes).values()];
  return html`<${Panel} title="Overlays">
    <div class="row">
      <${Toggle} workbench=${workbench} name="bodies" label="Bodies" color=${BODY_COLOR} />
      <${Toggle} workbench=${workbench} name="terrain" label="Terrain" color="var(--warn)" />
      <${Toggle} workbench=${workbench} name="regions" label="Regions sent" color=${REGION_COLOR} />
    </div>
    ${
      workbench.switches.has("terrain") &&
      html`<div class="row">
        ${keys.map(({ name, color }) => html`<span class="key" style=${{ "--color": color }}>${name}</span>`)}
      </div>`
    }
  <//>`;
}

/** The level's objects, and the fields of the selected one. */
export function ObjectsPanel({ workbench }: PanelProps): Markup {
  const [filter, setFilter] = useState("");
  const { run, selected } = workbench;
  const objects = run?.probe.objects() ?? [];
  const wanted = filter.trim().toLowerCase();
  const found = objects.filter(({ className, id }) =>
    `${className} #${id}`.toLowerCase().includes(wanted),
  );
  const inspected = objects.find(({ id }) => id === selected);

  const row = ({ id, className, x, y }: ObjectView): Markup =>
    html`<button
      key=${id}
      aria-pressed=${id === selected}
      onClick=${() => (workbench.selected = id === selected ? undefined : id)}
    >
      ${className} <i>#${id}</i> <span>${x}, ${y}</span>
    </button>`;

  return html`<${Panel}
    title="Objects"
    aside=${run && `${objects.length} · scene "${run.probe.sceneName}"`}
  >
    ${
      (objects.length > 6 || filter) &&
      html`<input
        type="search"
        aria-label="Find objects"
        placeholder="Find by class or #id"
        onInput=${(event: Event) => setFilter((event.target as HTMLInputElement).value)}
      />`
    }
    ${
      found.length > 0 &&
      html`<div class="object-list">
        ${found.slice(0, MAX_LISTED).map(row)}
        ${found.length > MAX_LISTED && html`<p class="hint">and ${found.length - MAX_LISTED} more</p>`}
      </div>`
    }
    ${
      inspected
        ? html`<${Inspector} object=${inspected} probe=${run!.probe} />`
        : html`<p class="hint">Choose one here, or pause and press it on the screen.</p>`
    }
  <//>`;
}

function Inspector({ object, probe }: { object: ObjectView; probe: Probe }): Markup {
  const { className, id, x, y, body } = object;
  const table = useRef<HTMLTableElement>(null);
  useLayoutEffect(() => table.current!.scrollIntoView({ block: "nearest" }), [id]);
  const fields = [
    ["x", `${x}`],
    ["y", `${y}`],
    ["body", body ? `${body.width}×${body.height} at ${body.x}, ${body.y}` : "none"],
    ...probe.heap.fieldsOf(object.address),
  ];
  return html`<table class="inspector" ref=${table}>
    <caption>
      ${className} #${id}
    </caption>
    <tbody>
      ${fields.map(
        ([name, value]) =>
          html`<tr>
            <th scope="row">${name}</th>
            <td>${value}</td>
          </tr>`,
      )}
    </tbody>
  </table>`;
}
