import { useState } from "preact/hooks";
import { Button } from "../../../assembly/interface/game";
import { html, type Markup } from "../html";
import type { Controls } from "./controls";
import { directionOf } from "./gamepads";

const DEAD_ZONE: number = 0.18;

/** The buttons of a touch screen. A thumb may slide from one to the next. */
export function TouchPad({ controls }: { controls: Controls }): Markup {
  const [held, setHeld] = useState(0);

  const zone = (buttonsAt: (event: PointerEvent) => number): object => {
    const hold = (event: PointerEvent, buttons: number): void => {
      controls.hold(`finger ${event.pointerId}`, buttons);
      setHeld(controls.heldButtons);
    };
    return {
      onPointerDown: (event: PointerEvent) => {
        (event.currentTarget as Element).setPointerCapture(event.pointerId);
        hold(event, buttonsAt(event));
      },
      onPointerMove: (event: PointerEvent) => {
        const began = (event.currentTarget as Element).hasPointerCapture(event.pointerId);
        if (began) hold(event, buttonsAt(event));
      },
      onPointerUp: (event: PointerEvent) => hold(event, 0),
      onPointerCancel: (event: PointerEvent) => hold(event, 0),
      onContextMenu: (event: Event) => event.preventDefault(),
    };
  };
  const key = (button: Button, name: string, label: string = name): Markup =>
    html`<span
      class="pad-key pad-${name.toLowerCase()} ${held & button ? "held" : ""}"
      role="button"
      aria-label=${name}
      data-button=${button}
    >
      ${label}
    </span>`;

  return html`
    <div class="pad pad-cross" ...${zone(directionAt)}>
      ${key(Button.Up, "Up", "")} ${key(Button.Left, "Left", "")} ${key(Button.Right, "Right", "")}
      ${key(Button.Down, "Down", "")}
    </div>
    <div class="pad pad-actions" ...${zone(buttonAt)}>
      ${key(Button.B, "B")} ${key(Button.A, "A")}
    </div>
    <div class="pad pad-menu-left" ...${zone(buttonAt)}>${key(Button.Select, "Select")}</div>
    <div class="pad pad-menu-right" ...${zone(buttonAt)}>${key(Button.Start, "Start")}</div>
  `;
}

function directionAt({ currentTarget, clientX, clientY }: PointerEvent): number {
  const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
  const x = ((clientX - left) / width) * 2 - 1;
  return directionOf(x, ((clientY - top) / height) * 2 - 1, DEAD_ZONE);
}

function buttonAt({ clientX, clientY }: PointerEvent): number {
  return Number(document.elementFromPoint(clientX, clientY)?.getAttribute("data-button") ?? 0);
}
