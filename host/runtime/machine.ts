import { instantiate, type ASUtil } from "@assemblyscript/loader";
import { Fault } from "../../assembly/interface/faults";
import type { GameStatus } from "../../assembly/interface/game";
import type { Cart } from "../cart/cart";
import { UserError } from "../user-error";
import { countInstructions, type CountingModule } from "../wasm/count-instructions";
import { locate, type DebugInfo } from "./debug-info";
import { toFault, wasmStack } from "./game-fault";
import { describeHeap } from "./heap-census";
import { createImports, type GameHost } from "./imports";
import { NO_INPUT, type Input } from "./input";
import { restoreSnapshot, takeSnapshot, type Snapshot } from "./snapshot";

export interface MachineOptions extends Omit<GameHost, "pack" | "cartCrc" | "onPresent"> {
  /** Gives each fault its place in the game's source. */
  debug?: DebugInfo;
  /** Counts the wasm instructions of each call, in all or also by function. */
  count?: "total" | "functions";
}

const PAGE_BYTES = 65536;

// The game's own line can lie further below a fault than the ten frames that V8 keeps.
Error.stackTraceLimit = 100;

/** A running game, in Node or a browser. Its calls throw a GameFault when the game stops. */
export class GameMachine {
  /** The latest display list. It is a new array whenever the game has presented one. */
  displayList: Uint8Array | undefined;
  /** With `count`: the instructions of the last call, for each of `debug.functions` or as one sum. */
  counts: number[] = [];
  /** The wasm's exports, with the loader's helpers such as `__getString`. */
  exports!: ASUtil & WebAssembly.Exports & { memory: WebAssembly.Memory };

  private constructor(
    private readonly debug: DebugInfo | undefined,
    private readonly counting: CountingModule | undefined,
  ) {}

  /** Instantiates a cart's wasm and boots it. */
  static async start(cart: Cart, options: MachineOptions): Promise<GameMachine> {
    const { debug, count } = options;
    // Code that is not valid is left as it is, for `load` to refuse.
    const canCount = count && WebAssembly.validate(cart.wasm as Uint8Array<ArrayBuffer>);
    const counting = canCount ? countInstructions(cart.wasm, count === "functions") : undefined;
    const machine = new GameMachine(debug, counting);
    const onPresent = (list: Uint8Array): void => void (machine.displayList = list);
    const host = { ...options, pack: cart.pack, cartCrc: cart.crc, onPresent };
    const imports = createImports(host, () => machine.exports.memory);
    machine.exports = await load(counting?.wasm ?? cart.wasm, imports, cart.memoryPages);
    machine.call("boot");
    return machine;
  }

  /** With `count`: the wasm instructions that the last tick, or other call, executed. */
  get instructions(): number {
    return this.counts.reduce((sum, count) => sum + count, 0);
  }

  /** Advances the game by a sixtieth of a second. */
  tick({ buttons, pointer }: Input = NO_INPUT): GameStatus {
    return this.call("tick", buttons, pointer);
  }

  /** Calls an export, such as one of a workbench build's. */
  call(name: string, ...args: number[]): number {
    try {
      return (this.exports[name] as (...args: number[]) => number)(...args);
    } catch (error) {
      const fault = toFault(error);
      if (fault && this.debug) {
        const stack = wasmStack(error as Error);
        const offsets = stack.map((offset) => this.counting?.originalOffset(offset) ?? offset);
        fault.location = locate(this.debug, offsets);
        if (fault.fault === Fault.OutOfMemory) {
          fault.heap = describeHeap(this.exports.memory.buffer, this.debug);
        }
      }
      throw fault ?? error;
    } finally {
      if (this.counting) this.counts = this.counting.takeCounts(this.exports);
    }
  }

  /** Copies the game's state. Only a workbench build can. */
  snapshot(): Snapshot {
    return takeSnapshot(this.exports);
  }

  /** Goes back to a state of this build, or takes over that of another build of the same source. */
  restore(snapshot: Snapshot): void {
    restoreSnapshot(this.exports, snapshot);
  }
}

async function load(
  wasm: Uint8Array,
  spritelet: object,
  memoryPages: number,
): Promise<GameMachine["exports"]> {
  const refusal = (cause: string): UserError =>
    new UserError(`The cart's code cannot be loaded: ${cause}. Build the cart again.`);
  const { exports } = await instantiate<GameMachine["exports"]>(wasm, {
    spritelet: spritelet as WebAssembly.ModuleImports,
  }).catch((error: Error) => Promise.reject(refusal(error.message)));
  if (typeof exports.boot !== "function" || typeof exports.tick !== "function") {
    throw refusal("it does not export boot and tick");
  }
  if (exports.memory?.buffer?.byteLength !== memoryPages * PAGE_BYTES) {
    throw refusal("its memory is not the size that the header gives");
  }
  return exports;
}
