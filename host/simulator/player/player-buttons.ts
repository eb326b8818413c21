import { html, type Markup } from "../html";
import { IconButton } from "../icons";
import type { Player } from "./player";

/** The buttons for sound and full screen, which enlarges the enclosing `.stage`. */
export function PlayerButtons({ player, onChange }: { player: Player; onChange(): void }): Markup {
  const { speaker } = player;
  const toggleSound = (): void => {
    speaker.muted = !speaker.muted;
    onChange();
  };
  const toggleFullScreen = ({ currentTarget }: Event): void => {
    if (document.fullscreenElement) void document.exitFullscreen();
    else void (currentTarget as Element).closest(".stage")?.requestFullscreen();
  };
  return html`
    <${IconButton}
      icon=${speaker.muted ? "muted" : "sound"}
      label="Mute"
      pressed=${speaker.muted}
      onClick=${toggleSound}
    />
    ${
      document.fullscreenEnabled &&
      html`<${IconButton} icon="expand" label="Full screen" onClick=${toggleFullScreen} />`
    }
  `;
}
