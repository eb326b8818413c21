import type { Board } from "../../../host/boards/board";
import { screenOf } from "../../../host/boards/screen";
import { readCart } from "../../../host/cart/cart";
import { compileTrustedModule } from "../../../host/compile/trusted-module";
import { Display, type FrameStats } from "../../../host/display/display";
import { FrameHash } from "../../../host/runtime/frame-hash";
import { GameFault } from "../../../host/runtime/game-fault";
import { inputAt, type InputChange } from "../../../host/runtime/input";
import { GameMachine } from "../../../host/runtime/machine";

const renderer = await compileTrustedModule("renderer");

interface Run {
  cart: Uint8Array;
  board: Board;
  frames: number;
  scene?: string;
  inputs?: InputChange[];
}

/** What the virtual board must agree with: the same run in Node. */
export async function runOnNode({ cart, board, frames, scene, inputs = [] }: Run) {
  const contents = readCart(cart);
  const screen = screenOf(board, contents.portrait);
  const display = await Display.create(renderer, screen, contents.pack);
  const [hash, stats, log] = [new FrameHash(), [] as FrameStats[], [] as string[]];
  const machine = await GameMachine.start(contents, { screen, scene, onLog: (l) => log.push(l) });
  let failure: string | undefined;
  try {
    for (let tick = 0; tick < frames; tick++) {
      machine.tick(inputAt(inputs, tick));
      if (machine.displayList) stats.push(display.draw(machine.displayList));
      hash.add(display.pixels);
    }
  } catch (error) {
    if (!(error instanceof GameFault)) throw error;
    failure = error.message;
  }
  return { frameHash: hash.toString(), pixels: display.pixels, stats, log, failure };
}
