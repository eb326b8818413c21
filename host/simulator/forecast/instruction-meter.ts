import type { Cart } from "../../cart/cart";
import { GameFault } from "../../runtime/game-fault";
import type { Input } from "../../runtime/input";
import { GameMachine } from "../../runtime/machine";
import { type Saves, SaveStore } from "../../runtime/save-store";
import type { Session } from "../player/session";

/** The twin hears no datagram and its saves never fail, so it could stray if left alone. */
const TICKS_ALONE: number = 30;

/**
 * Counts what ticks cost in optimised code. The page plays a draft, so this runs the optimised build
 * beside it, out of reach of the screen, the speaker and the storage.
 */
export class InstructionMeter {
  private ticksAlone: number = 0;

  private constructor(
    private readonly twin: GameMachine,
    private readonly twinSaves: Saves,
    private readonly session: Session,
    private readonly saves: Saves,
  ) {}

  /** `cart` holds the optimised workbench build of the code that `session` runs with `saves`. */
  static async create(cart: Cart, session: Session, saves: Saves): Promise<InstructionMeter> {
    const store = new SaveStore();
    const { screen } = session;
    const twin = await GameMachine.start(cart, { screen, saves: store, count: "total" });
    return new InstructionMeter(twin, store.saves, session, saves);
  }

  /** Takes over the state of the session. Call it first, and after a rewind. */
  follow(): void {
    this.twin.restore(this.session.machine.snapshot());
    this.twinSaves.clear();
    for (const [slot, data] of this.saves) this.twinSaves.set(slot, data);
    this.ticksAlone = 0;
  }

  /** Runs the tick that the session has just run, and returns its wasm instructions. */
  tick(input: Input): number {
    try {
      this.twin.tick(input);
    } catch (error) {
      if (!(error instanceof GameFault)) throw error;
      this.follow();
    }
    if (++this.ticksAlone >= TICKS_ALONE) this.follow();
    return this.twin.instructions;
  }
}
