import type { Board } from "../../boards/schema";
import type { Failure } from "../player/failure-card";
import { Player } from "../player/player";
import { Build } from "./build";
import { Log } from "./log";
import type { ServerMessage } from "./messages";
import { Recorder } from "./recorder";
import type { Replay } from "./replay";
import { Run } from "./run";

/** The page's switches. */
export type Switch = "bodies" | "terrain" | "regions" | "boardSpeed";

/** The simulator's state, and what the page can do to it. */
export class Workbench {
  readonly player: Player = new Player();
  readonly log: Log = new Log();
  readonly recorder: Recorder = new Recorder(this);
  readonly switches: Set<Switch> = new Set();
  boards: Board[] = [];
  board?: Board;
  build?: Build;
  run?: Run;
  status: "offline" | "building" | "live" = "building";
  /** The id of the object in the inspector. */
  selected?: number;
  private buildFailure?: Failure;
  private bootFailure?: Failure;
  /** State that waits for a build that boots. */
  private carried?: Uint8Array;
  /** Starting is asynchronous; one start follows another, so that the last one wins. */
  private starting: Promise<void> = Promise.resolve();

  /** `address` holds the board and the scene to start with. */
  constructor(private readonly address: URL) {}

  get failure(): Failure | undefined {
    const fault = this.run?.session.failure;
    return this.buildFailure ?? this.bootFailure ?? (fault && this.build?.explain(fault));
  }

  async receive(message: ServerMessage): Promise<void> {
    this.status = message.kind === "building" ? "building" : "live";
    if (message.kind === "boards") {
      this.boards = message.boards;
      this.board = this.findBoard(this.address.searchParams.get("board") ?? "");
      this.board ??= this.findBoard(message.first);
    } else if (message.kind === "failed") {
      this.buildFailure = message.failure;
    } else if (message.kind === "draft") {
      const build = new Build(message);
      const keepState = build.files.cart.id === this.build?.files.cart.id;
      this.build = build;
      this.buildFailure = undefined;
      await this.start({ keepState });
    } else if (message.kind === "optimized") {
      this.build?.setOptimized(message);
      await this.inTurn(() => this.measure());
    }
  }

  /** Lets time pass. */
  advance(seconds: number): void {
    if (!this.buildFailure) this.player.advance(seconds);
  }

  findBoard(id: string): Board | undefined {
    return this.boards.find((board) => board.id === id);
  }

  /** Takes effect at the next start. The choice survives a reload of the page. */
  chooseBoard(board: Board): void {
    this.board = board;
    this.address.searchParams.set("board", board.id);
    history.replaceState(null, "", this.address);
  }

  /** Plays from the beginning, under the player's control or a replay's. */
  restart(replay?: Replay): Promise<void> {
    this.player.paused = false;
    return this.start({ keepState: false, replay });
  }

  toggle(name: Switch): void {
    if (!this.switches.delete(name)) this.switches.add(name);
    if (this.run) this.run.atBoardSpeed = this.switches.has("boardSpeed");
    this.player.paint();
  }

  togglePause(): void {
    this.player.paused = !this.player.paused;
    // Presses made during the pause were not meant for the game.
    this.player.controls.take();
  }

  /** Pauses at a tick of the past, or runs a new tick to get past the latest. */
  goTo(tick: number): void {
    const { run, player } = this;
    if (!run) return;
    player.paused = true;
    if (tick <= run.timeline.latest) run.seek(tick);
    else if (!run.stopped) run.tick(player.controls.take());
    player.paint();
  }

  step(ticks: 1 | -1): void {
    // A failed tick is not counted, so the tick before it is `now`.
    const offset = this.run?.stopped && ticks < 0 ? 0 : ticks;
    this.goTo((this.run?.timeline.now ?? 0) + offset);
  }

  /** Selects the object at a pixel of the screen, or the nearest. */
  selectAt(x: number, y: number): void {
    this.selected = this.run?.probe.objectNear(x, y)?.id;
  }

  private start({ keepState, replay }: { keepState: boolean; replay?: Replay }): Promise<void> {
    return this.inTurn(async () => {
      this.recorder.finish();
      this.player.game = undefined;
      this.carried = keepState ? (this.run?.carryState() ?? this.carried) : undefined;
      await this.boot(replay, this.carried);
      if (this.run?.misreadState) await this.boot(replay);
      if (!this.run?.keptState) this.selected = undefined;
      if (!this.run) return;
      this.carried = undefined;
      if (keepState) {
        this.log.note(this.run.keptState ? "Reloaded, state kept" : "Reloaded from the start");
      }
      await this.measure();
    });
  }

  /** Boots the build and runs its first tick, so that there is a picture even when paused. */
  private async boot(replay?: Replay, state?: Uint8Array): Promise<void> {
    const { build, board, player } = this;
    if (!build || !board) return;
    const origin = replay?.recording ?? {
      scene: this.address.searchParams.get("scene") ?? undefined,
      saves: build.saves.read(),
      persist: build.saves.write,
    };
    this.run = this.bootFailure = undefined;
    try {
      this.run = await Run.start({
        ...origin,
        files: build.files,
        debug: build.draft.debug,
        board,
        state,
        replay,
        onLog: (line) => this.log.add(line),
        onTick: () => this.recorder.afterTick(),
      });
      this.run.atBoardSpeed = this.switches.has("boardSpeed");
      this.run.tick(player.controls.take());
    } catch (error) {
      this.bootFailure = build.explain(error as Error);
    }
    player.game = this.run;
    player.paint();
  }

  private async measure(): Promise<void> {
    const { run, build } = this;
    if (!run || !build?.optimized || run.options.files !== build.files) return;
    run.forecast.variant = build.fitOn(run.options.board)!.variant;
    await run.measureWith(build.optimized.wasm);
  }

  private inTurn(job: () => Promise<void>): Promise<void> {
    return (this.starting = this.starting.then(job).catch(reportError));
  }
}
