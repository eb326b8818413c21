// Each example's code size, and its ticks under its play-through and under random input.

import { loadBoard } from "../../host/boards/board";
import { fitOnBoard } from "../../host/boards/budget";
import type { BuiltGame } from "../../host/build/build-game";
import { readCart } from "../../host/cart/cart";
import { gameInstructions } from "../../host/simulator/forecast/costs";
import { buildExample, EXAMPLES, readPlaythrough } from "../projects/examples";
import { type Play, play } from "../projects/play";
import { randomInput } from "../projects/random-input";
import { BOARD, NATIVE_TICK, TICK_BUDGET } from "../report/references";
import { amount, type Row } from "../report/row";
import { percentile } from "../statistics";

const RANDOM_TICKS: number = 20_000;

export async function gameRows(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const name of EXAMPLES) {
    const game = await buildExample(name);
    const what = `${name}: code${readCart(game.cart).network ? ", with network play" : ""}`;
    rows.push({ what, figure: game.wasm.length, unit: "B", method: "counted", atMost: 32 * 1024 });

    const plays: Record<string, Play> = {
      "play-through": readPlaythrough(name),
      "random input": { scene: "play", frames: RANDOM_TICKS, inputs: randomInput(7, RANDOM_TICKS) },
    };
    for (const [input, how] of Object.entries(plays)) {
      rows.push({
        what: `${name}: 99% of ticks, ${input}`,
        figure: percentile((await play(game, how)).instructions, 99),
        ...{ unit: "wasm", method: "counted", atMost: TICK_BUDGET },
        limit: await tickLimit(game),
      });
    }
  }
  return rows;
}

/** The firmware that the board needs for a game, and the instructions that a tick then holds. */
async function tickLimit({ cart, wasm }: BuiltGame): Promise<string> {
  const sizes = { cartBytes: cart.length, wasmBytes: wasm.length };
  const { memoryPages, network } = readCart(cart);
  const { variant } = fitOnBoard({ ...sizes, memoryPages, network }, await loadBoard(BOARD));
  if (variant.startsWith("native")) return variant;
  return `${variant} ${amount(NATIVE_TICK / gameInstructions(1, variant))}`;
}
