import { GameStatus } from "../../../assembly/interface/game";
import { Display, type FrameStats, type Screen } from "../../display/display";
import type { Input } from "../../runtime/input";
import { GameMachine, type MachineOptions } from "../../runtime/machine";
import { Mixer } from "../../sound/mixer";
import { UserError } from "../../user-error";
import type { GameFiles } from "./game-files";
import type { Playable } from "./player";
import { TICK_SECONDS } from "./tick-clock";

/** A session's surroundings: its screen, and any saves, log and datagram link (`network`). */
export type SessionOptions = Omit<MachineOptions, "screen" | "onSound"> & { screen: Screen };

/** One running game with its picture and sound. It knows neither the page nor the time. */
export class Session implements Playable {
  /** Why the game stopped. */
  failure?: UserError;
  exited: boolean = false;
  /** What the last `draw` sent, if anything. */
  stats?: FrameStats;
  private drawn?: Uint8Array;

  private constructor(
    readonly machine: GameMachine,
    readonly mixer: Mixer,
    private readonly display: Display,
  ) {}

  /** Boots a game, or throws a UserError. */
  static async start(files: GameFiles, options: SessionOptions): Promise<Session> {
    const { cart } = files;
    const mixer = await Mixer.create(files.mixer, cart.pack);
    const display = await Display.create(files.renderer, options.screen, cart.pack);
    const onSound = (command: Uint8Array): void => void mixer.submit(command);
    return new Session(await GameMachine.start(cart, { ...options, onSound }), mixer, display);
  }

  get screen(): Screen {
    return this.display.screen;
  }

  get pixels(): Uint16Array {
    return this.display.pixels;
  }

  get stopped(): boolean {
    return this.failure !== undefined;
  }

  tick(input: Input): number {
    this.update(input);
    this.draw();
    return TICK_SECONDS;
  }

  /** A tick without its picture. */
  update(input: Input): void {
    this.attempt(() => (this.exited = this.machine.tick(input) === GameStatus.Exited));
  }

  /** Brings `pixels` up to date. */
  draw(): void {
    const list = this.machine.displayList;
    this.stats = undefined;
    if (list && list !== this.drawn) this.attempt(() => (this.stats = this.display.draw(list)));
    this.drawn = list;
  }

  private attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.failure ??= error;
    }
  }
}
