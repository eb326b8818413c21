import { html, type Markup } from "./html";

/** Strokes on a grid of 24 by 24. */
const PATHS = {
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  step: "M7 6v12l8-6zM18 6v12",
  back: "M17 6v12l-8-6zM6 6v12",
  restart: "M5 12a7 7 0 1 0 2.5-5.4L5 9M5 4v5h5",
  record:
    "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM12 11v2",
  replay: "M4 6h6l2 2h8v11H4zM11 11.5v4l3-2z",
  camera: "M4 8h3l2-3h6l2 3h3v11H4zM12 10a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  film: "M4 5h16v14H4zM8 5v14M16 5v14M4 12h4M16 12h4",
  sound: "M4 10v4h3l5 4V6l-5 4zM16 9.5a4 4 0 0 1 0 5M18.5 7a8 8 0 0 1 0 10",
  muted: "M4 10v4h3l5 4V6l-5 4zM16 10l4 4M20 10l-4 4",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  bolt: "M13 3 5 14h6l-1 7 8-11h-6z",
  trash: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): Markup {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${PATHS[name]} />
  </svg>`;
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  shortcut?: string;
  pressed?: boolean;
  disabled?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, shortcut, pressed, ...rest }: IconButtonProps): Markup {
  const title = shortcut ? `${label} (${shortcut})` : label;
  return html`<button
    class="icon-button"
    aria-label=${label}
    aria-pressed=${pressed}
    title=${title}
    ...${rest}
  >
    <${Icon} name=${icon} />
  </button>`;
}
