import { Fault } from "../../../assembly/interface/faults";
import type { Board } from "../../boards/schema";
import { screenOf } from "../../boards/screen";
import type { FrameStats, Screen } from "../../display/display";
import type { DebugInfo } from "../../runtime/debug-info";
import { GameFault } from "../../runtime/game-fault";
import { type Input, inputAt } from "../../runtime/input";
import type { Recording } from "../../runtime/input-file";
import { type Persist, type Saves, SaveStore } from "../../runtime/save-store";
import type { Mixer } from "../../sound/mixer";
import { Forecast } from "../forecast/forecast";
import { InstructionMeter } from "../forecast/instruction-meter";
import { MeteredDisplay } from "../forecast/metered-display";
import type { GameFiles } from "../player/game-files";
import type { Playable } from "../player/player";
import { Session } from "../player/session";
import { TICK_SECONDS } from "../player/tick-clock";
import { Probe } from "./probe";
import type { Replay } from "./replay";
import { Timeline } from "./timeline";

const MISREADS: Fault[] = [Fault.WrongReadSize, Fault.StreamOverrun];

export interface RunOptions {
  files: GameFiles;
  debug: DebugInfo;
  board: Board;
  scene?: string;
  saves: Saves;
  persist?: Persist;
  /** From another run's `carryState`. */
  state?: Uint8Array;
  replay?: Replay;
  onLog(line: string): void;
  /** Called after each new tick. */
  onTick(): void;
}

/** A session as the workbench plays it: with a past, a forecast and a view of its insides. */
export class Run implements Playable {
  readonly probe: Probe;
  readonly timeline: Timeline;
  readonly forecast: Forecast;
  /** Whether it went on from `options.state`. */
  readonly keptState: boolean;
  atBoardSpeed: boolean = false;
  private meter?: InstructionMeter;

  private constructor(
    readonly options: RunOptions,
    readonly session: Session,
    private readonly saves: Saves,
    boardDisplay: MeteredDisplay,
  ) {
    this.probe = new Probe(session.machine, options.debug);
    this.keptState = options.state !== undefined && this.probe.restoreState(options.state);
    this.timeline = new Timeline(session, saves);
    this.forecast = new Forecast(options.board, boardDisplay, () => this.probe.heap.usedBytes());
  }

  /** Boots the game, or throws a UserError. */
  static async start(options: RunOptions): Promise<Run> {
    const { files, debug, scene } = options;
    const started: { run?: Run } = {};
    const isFirstTime = (): boolean => !started.run?.timeline.isSeeking;
    const saves = new SaveStore(options.saves, (slot, data) => {
      if (isFirstTime()) options.persist?.(slot, data);
    });
    const onLog = (line: string): void => void (isFirstTime() && options.onLog(line));
    const screen = screenOf(options.board, files.cart.portrait);
    const session = await Session.start(files, { screen, scene, debug, saves, onLog });
    const boardDisplay = await MeteredDisplay.create(files, screen);
    return (started.run = new Run(options, session, saves.saves, boardDisplay));
  }

  get screen(): Screen {
    return this.session.screen;
  }

  get mixer(): Mixer {
    return this.session.mixer;
  }

  get stopped(): boolean {
    return this.session.stopped;
  }

  get pixels(): Uint16Array {
    return this.atBoardSpeed ? this.forecast.display.pixels : this.session.pixels;
  }

  /** Whether the first tick failed because the new code reads other data than the old one wrote. */
  get misreadState(): boolean {
    const { failure } = this.session;
    return this.keptState && failure instanceof GameFault && MISREADS.includes(failure.fault);
  }

  /** What the frame on show sent. */
  get stats(): FrameStats | undefined {
    return this.atBoardSpeed ? this.forecast.stats : this.session.stats;
  }

  /** All that has been played up to now, ending on a line for the last tick. */
  get recording(): Recording {
    const { board, scene, saves } = this.options;
    const last = this.stopped ? this.timeline.now : this.timeline.now - 1;
    const changes = this.timeline.changes.filter(({ tick }) => tick < last);
    if (last >= 0) changes.push({ ...inputAt(this.timeline.changes, last), tick: last });
    return { board: board.id, scene, saves, changes };
  }

  tick(held: Input): number {
    const { session, timeline } = this;
    const { replay, onTick } = this.options;
    const input = replay?.inputAt(timeline.now) ?? held;
    timeline.advance(input);
    session.draw();
    if (this.stopped) return TICK_SECONDS;
    replay?.addFrame(timeline.now, session.pixels);
    const seconds = this.forecast.tick(this.meter?.tick(input) ?? 0, session.machine.displayList);
    onTick();
    return this.atBoardSpeed ? seconds : TICK_SECONDS;
  }

  /** Goes to another tick of the timeline, and shows what that tick changed. */
  seek(tick: number): void {
    for (const target of [Math.min(tick, this.timeline.latest) - 1, tick]) {
      this.timeline.seek(target);
      this.session.draw();
      if (!this.stopped) this.forecast.show(this.session.machine.displayList);
    }
    this.meter?.follow();
  }

  /** Starts to count CPU time, given the optimised build of the same code. */
  async measureWith(wasm: Uint8Array): Promise<void> {
    const cart = { ...this.options.files.cart, wasm };
    this.meter = await InstructionMeter.create(cart, this.session, this.saves);
    this.meter.follow();
    this.forecast.samples.length = 0;
  }

  /** The game's state in its own serialization, if it has one. After a fault, from just before. */
  carryState(): Uint8Array | undefined {
    if (this.stopped) this.timeline.seek(this.timeline.now);
    // Before its first tick, a game has nothing but what it was given.
    return this.timeline.now === 0 && this.keptState ? this.options.state : this.probe.saveState();
  }
}
