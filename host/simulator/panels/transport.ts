import { useRef } from "preact/hooks";
import { html, type Markup } from "../html";
import { IconButton } from "../icons";
import { PlayerButtons } from "../player/player-buttons";
import type { PanelProps } from "./panel";

/** The bar under the screen: time on the left, recording on the right. */
export function Transport({ workbench, refresh }: PanelProps & { refresh(): void }): Markup {
  const { player, recorder, run } = workbench;
  const { now = 0, earliest = 0, latest = 0 } = run?.timeline ?? {};
  const chooser = useRef<HTMLInputElement>(null);
  const replayChosen = (): void => {
    const [file] = chooser.current!.files!;
    if (file) void recorder.replay(file);
    // So that choosing the same file again counts as a change.
    chooser.current!.value = "";
  };
  return html`<div class="transport">
    <div class="transport-time">
      <${IconButton} icon="restart" label="Restart" onClick=${() => workbench.restart()} />
      <${IconButton}
        icon="back"
        label="Step back"
        shortcut=","
        onClick=${() => workbench.step(-1)}
      />
      <${IconButton}
        icon=${player.paused ? "play" : "pause"}
        label=${player.paused ? "Play" : "Pause"}
        shortcut="P"
        onClick=${() => workbench.togglePause()}
      />
      <${IconButton} icon="step" label="Step" shortcut="." onClick=${() => workbench.step(1)} />
      <input
        type="range"
        aria-label="Rewind"
        title="Rewind"
        min=${Math.min(earliest + 1, latest)}
        max=${latest}
        value=${now}
        onPointerDown=${() => (player.paused = true)}
        onInput=${(event: Event) => workbench.goTo(Number((event.target as HTMLInputElement).value))}
      />
      <span class="tick" title="Ticks so far" data-testid="tick">${now}</span>
    </div>
    <div class="transport-tools">
      <${IconButton}
        icon="record"
        label="Record input"
        pressed=${recorder.isRecordingInput}
        onClick=${() => recorder.toggleInput()}
      />
      <${IconButton} icon="replay" label="Replay input" onClick=${() => chooser.current!.click()} />
      <input type="file" hidden ref=${chooser} onChange=${replayChosen} />
      <${IconButton} icon="camera" label="Screenshot" onClick=${() => recorder.screenshot()} />
      <${IconButton}
        icon="film"
        label="Record GIF"
        pressed=${recorder.isRecordingGif}
        onClick=${() => recorder.toggleGif()}
      />
      <${PlayerButtons} player=${player} onChange=${refresh} />
    </div>
  </div>`;
}
