import { writeRgba } from "../../display/color";
import type { Screen } from "../../display/screen";
import type { Input } from "../../runtime/input";
import type { Mixer } from "../../sound/mixer";
import { Controls } from "../input/controls";
import { Speaker } from "./speaker";
import { TICK_SECONDS, TickClock } from "./tick-clock";

/** What a Player plays: a Session, or something built around one. */
export interface Playable {
  readonly screen: Screen;
  readonly pixels: Uint16Array;
  readonly mixer: Mixer;
  /** True once ticks can do nothing more. */
  readonly stopped: boolean;
  /** Runs one tick, and returns how many seconds it lasts. */
  tick(input: Input): number;
}

/**
 * Plays one game in real time, with controls, a speaker and a canvas of its own. It uses nothing
 * global, so several can run side by side.
 */
export class Player {
  readonly controls: Controls = new Controls();
  readonly speaker: Speaker = new Speaker();
  game?: Playable;
  paused: boolean = false;
  private readonly clock = new TickClock();
  private context?: CanvasRenderingContext2D;
  private image?: ImageData;

  /** Shows the game on this canvas from now on. */
  readonly attach = (canvas: HTMLCanvasElement | null): void => {
    this.context = canvas?.getContext("2d", { alpha: false }) ?? undefined;
    this.paint();
  };

  get isRunning(): boolean {
    return this.game !== undefined && !this.game.stopped && !this.paused;
  }

  /** Lets time pass. Call it on each animation frame. */
  advance(seconds: number): void {
    const { game } = this;
    if (!game || !this.isRunning) return;
    let ticked = false;
    this.clock.pass(seconds, () => {
      ticked = true;
      return this.isRunning ? game.tick(this.controls.take()) : TICK_SECONDS;
    });
    this.speaker.feed(game.mixer, seconds);
    if (ticked) this.paint();
  }

  /** Copies the game's picture to the canvas. */
  paint(): void {
    const { game, context } = this;
    if (!game || !context) return;
    const { width, height } = game.screen;
    const { canvas } = context;
    if (canvas.width !== width || canvas.height !== height || !this.image) {
      Object.assign(canvas, { width, height });
      this.image = new ImageData(width, height);
    }
    writeRgba(game.pixels, this.image.data);
    context.putImageData(this.image, 0, 0);
  }
}
