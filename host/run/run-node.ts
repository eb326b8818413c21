import { Fault } from "../../assembly/interface/faults";
import type { Board } from "../boards/schema";
import { screenOf } from "../boards/screen";
import { readCart } from "../cart/cart";
import { compileTrustedModule } from "../compile/trusted-module";
import { BadDisplayListError, Display, type FrameStats } from "../display/display";
import { Pacer } from "../network/pacer";
import { FrameHash } from "../runtime/frame-hash";
import { GameFault } from "../runtime/game-fault";
import { inputAt, type InputChange } from "../runtime/input";
import { GameMachine, type MachineOptions } from "../runtime/machine";

export interface NodeRun extends Omit<MachineOptions, "screen"> {
  cart: Uint8Array;
  board: Board;
  frames: number;
  inputs?: InputChange[];
  /** Runs at 60 ticks a second, and not as fast as it can. */
  realTime?: boolean;
  /** Called after each tick. `stats` is absent when the game presented nothing new. */
  onFrame?(pixels: Uint16Array, stats: FrameStats | undefined, machine: GameMachine): void;
}

/** How a headless run ended, on any host. */
export interface RunResult {
  frames: number;
  frameHash: string;
  /** The last frame, as RGB565. */
  pixels: Uint16Array;
}

/** Runs a cart headless in this process, drawing every tick. */
export async function runOnNode(run: NodeRun): Promise<RunResult> {
  const { board, frames, inputs = [] } = run;
  const cart = readCart(run.cart);
  const screen = screenOf(board, cart.portrait);
  const display = await Display.create(await compileTrustedModule("renderer"), screen, cart.pack);
  const machine = await GameMachine.start(cart, { ...run, screen });
  const hash = new FrameHash();
  let drawn: Uint8Array | undefined;
  const pacer = run.realTime ? new Pacer() : undefined;
  for (let tick = 0; tick < frames; tick++) {
    if (pacer) await pacer.next();
    machine.tick(inputAt(inputs, tick));
    const list = machine.displayList;
    const stats = list && list !== drawn ? draw(display, list) : undefined;
    drawn = list;
    hash.add(display.pixels);
    run.onFrame?.(display.pixels, stats, machine);
  }
  return { frames, frameHash: hash.toString(), pixels: display.pixels };
}

function draw(display: Display, list: Uint8Array): FrameStats {
  try {
    return display.draw(list);
  } catch (error) {
    if (!(error instanceof BadDisplayListError)) throw error;
    throw new GameFault(Fault.BadDisplayList, { first: error.offset });
  }
}
