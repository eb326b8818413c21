import { TICKS_PER_SECOND } from "../../../assembly/interface/game";
import type { Usage } from "../../boards/budget";
import { CHIPS } from "../../boards/chips";
import { judge, SMOOTH_FPS } from "../forecast/verdict";
import { html, type Markup } from "../html";
import { Graph } from "./graph";
import { kibibytes, Panel, type PanelProps, Toggle } from "./panel";

/** A second's worth, which is steady enough to read. */
const AVERAGED_SAMPLES: number = 3;
const TICK_MS: number = 1000 / TICKS_PER_SECOND;

/** How the game would run on the chosen board. */
export function ForecastPanel({ workbench }: PanelProps): Markup {
  const { run, build, board } = workbench;
  const samples = run?.forecast.samples ?? [];
  const now = run?.forecast.recent(AVERAGED_SAMPLES);
  const fit = board && build?.fitOn(board);
  const verdict = judge(now, fit);
  const memory = run?.session.machine.exports.memory.buffer.byteLength ?? 65536;
  const { width, height, clockHz = 0 } = run?.screen ?? {};
  const facts =
    run && `${CHIPS[board!.chip].name} · ${width}×${height} · SPI ${Math.round(clockHz / 1e6)} MHz`;

  return html`<${Panel} title="On the board" aside=${facts}>
    <div class="verdict ${verdict.level}" data-testid="verdict">
      <b>${verdict.title}</b>
      <p>${verdict.detail}</p>
    </div>
    <div class="graphs">
      <${Graph}
        label="Frames"
        value=${now?.fps.toFixed(0)}
        unit="a second"
        history=${samples.map(({ fps }) => fps)}
        limit=${TICKS_PER_SECOND}
        isOver=${now && now.fps < SMOOTH_FPS}
      />
      <${Graph}
        label="Bus time"
        value=${now?.busMs.toFixed(1)}
        unit="ms a frame"
        history=${samples.map(({ busMs }) => busMs)}
        limit=${TICK_MS}
        isOver=${now && now.busMs > TICK_MS}
      />
      <${Graph}
        label="CPU"
        value=${fit && now && (now.cpu * 100).toFixed(0)}
        unit="%"
        history=${fit ? samples.map(({ cpu }) => cpu) : []}
        limit=${1}
        isOver=${now && now.cpu > 1}
      />
      <${Graph}
        label="Game memory"
        value=${now && kibibytes(now.memoryBytes)}
        unit="of ${kibibytes(memory)} KiB"
        history=${samples.map(({ memoryBytes }) => memoryBytes)}
        limit=${memory}
        isOver=${now && now.memoryBytes > memory * 0.9}
      />
    </div>
    <${Gauge} label="RAM" usage=${fit?.ram} />
    <${Gauge} label="Flash" usage=${fit?.flash} />
    <${Toggle} workbench=${workbench} name="boardSpeed" label="Play at the board's speed" />
    <p class="hint">Modelled, not measured.${fit && ` Firmware: ${fit.variant}.`}</p>
  <//>`;
}

function Gauge({ label, usage }: { label: string; usage?: Usage }): Markup {
  const share = usage ? usage.needed / usage.available : 0;
  return html`<div class="gauge ${share > 1 ? "over" : ""}" role="group" aria-label=${label}>
    <span>${label}</span>
    <progress value=${share} />
    <span>
      ${usage ? `${kibibytes(usage.needed)} of ${Math.floor(usage.available / 1024)} KiB` : "–"}
    </span>
  </div>`;
}
