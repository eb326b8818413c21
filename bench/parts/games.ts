// Each example's code size, and its ticks under its play-through and under random input.

import { readCart } from "../../host/cart/cart";
import { buildExample, EXAMPLES, readPlaythrough } from "../projects/examples";
import { type Play, play } from "../projects/play";
import { randomInput } from "../projects/random-input";
import { INTERPRETED_TICK, TICK_BUDGET } from "../report/references";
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
        limit: amount(INTERPRETED_TICK),
      });
    }
  }
  return rows;
}
