import type { Board } from "../../boards/schema";
import { TICK_SECONDS } from "../player/tick-clock";
import { BoardClock } from "./board-clock";
import { gameInstructions, PROCESSORS, rendererInstructions } from "./costs";
import type { MeteredDisplay, MeteredFrame } from "./metered-display";

/** The modelled board over a third of a second of game time. */
export interface Sample {
  fps: number;
  /** Of an average frame. */
  busMs: number;
  rendererMs: number;
  /** Of an average tick. */
  gameMs: number;
  /** What the busier core would need for full speed, where 1 is all of its time. */
  cpu: number;
  /** 1 is full speed. */
  speed: number;
  memoryBytes: number;
}

export const KEPT_SAMPLES: number = 90;
const SAMPLE_TICKS: number = 20;
const NO_WORK = { ticks: 0, seconds: 0, frames: 0, bus: 0, game: 0, renderer: 0 };

/** Predicts how a game runs on a board. Its display gets only the frames that the board's would. */
export class Forecast {
  readonly samples: Sample[] = [];
  /** What the board's last frame sent. */
  stats?: MeteredFrame;
  /** The firmware that the game needs, as `fitOnBoard` names it. */
  variant: string = "fast";
  private readonly clock: BoardClock;
  private work = { ...NO_WORK };
  private drawn?: Uint8Array;

  constructor(
    private readonly board: Board,
    readonly display: MeteredDisplay,
    private readonly measureMemory: () => number,
  ) {
    this.clock = new BoardClock(PROCESSORS[board.chip].cores);
  }

  /** Takes a tick's cost and picture, and returns how long the tick lasts on the board. */
  tick(wasmInstructions: number, list: Uint8Array | undefined): number {
    const { work } = this;
    const { hertz } = PROCESSORS[this.board.chip];
    const game = gameInstructions(wasmInstructions, this.variant) / hertz;
    const seconds = this.clock.tick(game, () => {
      work.frames++;
      this.show(list);
      if (!this.stats) return 0;
      const { all, unhidden } = rendererInstructions(this.stats);
      work.bus += this.stats.busSeconds;
      work.renderer += all / hertz;
      return this.stats.busSeconds + unhidden / hertz;
    });
    work.game += game;
    work.seconds += seconds;
    if (++work.ticks === SAMPLE_TICKS) this.endSample();
    return seconds;
  }

  /** Draws a list, outside of the board's time. */
  show(list: Uint8Array | undefined): void {
    this.stats = list && list !== this.drawn ? this.display.draw(list) : undefined;
    this.drawn = list;
  }

  /** The mean of the last `count` samples. */
  recent(count: number): Sample | undefined {
    const samples = this.samples.slice(-count);
    if (samples.length === 0) return undefined;
    const mean = (key: keyof Sample): number =>
      samples.reduce((sum, sample) => sum + sample[key], 0) / samples.length;
    const { memoryBytes } = samples.at(-1)!;
    return {
      fps: mean("fps"),
      busMs: mean("busMs"),
      rendererMs: mean("rendererMs"),
      gameMs: mean("gameMs"),
      cpu: mean("cpu"),
      speed: mean("speed"),
      memoryBytes,
    };
  }

  private endSample(): void {
    const { ticks, seconds, frames, bus, game, renderer } = this.work;
    const busy = PROCESSORS[this.board.chip].cores > 1 ? Math.max(game, renderer) : game + renderer;
    this.samples.push({
      fps: frames / seconds,
      busMs: (1000 * bus) / Math.max(frames, 1),
      rendererMs: (1000 * renderer) / Math.max(frames, 1),
      gameMs: (1000 * game) / ticks,
      cpu: busy / (ticks * TICK_SECONDS),
      speed: (ticks * TICK_SECONDS) / seconds,
      memoryBytes: this.measureMemory(),
    });
    if (this.samples.length > KEPT_SAMPLES) this.samples.shift();
    this.work = { ...NO_WORK };
  }
}
