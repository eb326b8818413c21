import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { html, type Markup } from "../html";
import { TouchPad } from "../input/touch-pad";
import type { Player } from "./player";

interface HandheldProps {
  player: Player;
  round: boolean;
  /** Drawn over the screen, at its size. */
  children?: Markup;
  /** Sees each press on the screen first, and returns true to keep it from the game. */
  onPress?(x: number, y: number): boolean;
}

interface Size {
  width: number;
  height: number;
}

/** A player's screen, as large as fits with whole device pixels, and its touch controls. */
export function Handheld({ player, round, children, onPress }: HandheldProps): Markup {
  const area = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setRoom(contentRect));
    observer.observe(area.current!);
    return () => observer.disconnect();
  }, []);

  const { controls } = player;
  const screen = player.game?.screen ?? { width: 320, height: 240 };
  const scale = crispScale(screen, room);
  const isDragging = useRef(false);

  const pixelAt = (event: PointerEvent): [number, number] => {
    const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
    const along = (distance: number, size: number): number =>
      Math.max(0, Math.min(size - 1, Math.floor(distance / scale)));
    return [along(event.clientX - left, screen.width), along(event.clientY - top, screen.height)];
  };
  const press = (event: PointerEvent): void => {
    if (event.button !== 0 || onPress?.(...pixelAt(event))) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    isDragging.current = true;
    controls.point(...pixelAt(event));
  };
  const lift = (): void => {
    isDragging.current = false;
    controls.lift();
  };

  return html`<div class="handheld" style=${{ "--aspect": screen.width / screen.height }}>
    <div class="screen-area" ref=${area}>
      <div
        class="screen ${round ? "round" : ""}"
        style=${{ width: `${screen.width * scale}px`, height: `${screen.height * scale}px` }}
        onPointerDown=${press}
        onPointerMove=${(event: PointerEvent) =>
          isDragging.current && controls.point(...pixelAt(event))}
        onPointerUp=${lift}
        onPointerCancel=${lift}
      >
        <canvas class="picture" role="img" aria-label="The game's screen" ref=${player.attach} />
        ${children}
      </div>
    </div>
    <${TouchPad} controls=${controls} />
  </div>`;
}

/** CSS pixels for each of the game's. Only a room smaller than the screen gets a fraction. */
function crispScale(screen: Size, room: Size): number {
  const fit = Math.min(room.width / screen.width, room.height / screen.height) * devicePixelRatio;
  return (fit < 1 ? fit : Math.floor(fit)) / devicePixelRatio;
}
