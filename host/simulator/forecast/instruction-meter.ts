import type { Cart } from "../../cart/cart";
import type { Input } from "../../runtime/input";
import { GameMachine } from "../../runtime/machine";
import { type Saves, SaveStore } from "../../runtime/save-store";
import type { Session } from "../player/session";

/**
 * Counts what ticks cost in optimised code. The page plays a draft, so this runs the optimised build
 * beside it, out of reach of the screen, the speaker and the storage.
 */
export class InstructionMeter {
  private constructor(
    private readonly twin: GameMachine,
    private readonly store: SaveStore,
  ) {}

  /** `cart` holds the optimised workbench build of the code that `session` runs. */
  static async create(cart: Cart, session: Session): Promise<InstructionMeter> {
    const saves = new SaveStore();
    const twin = await GameMachine.start(cart, { screen: session.screen, saves, count: "total" });
    return new InstructionMeter(twin, saves);
  }

  /** Takes over the state of the session and its saves. */
  follow(session: Session, saves: Saves): void {
    this.twin.restore(session.machine.snapshot());
    this.store.saves.clear();
    for (const [slot, data] of saves) this.store.saves.set(slot, data);
  }

  /** Runs the tick that the session has just run, and returns its wasm instructions. */
  tick(input: Input): number {
    this.twin.tick(input);
    return this.twin.instructions;
  }
}
