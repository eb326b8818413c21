// The other end of `Optimizer`: gets a game's folder, and answers with its optimised builds.

import { buildGame } from "../build/build-game";
import { readCart } from "../cart/cart";
import type { OptimizedMessage } from "../simulator/workbench/messages";

async function optimize(dir: string): Promise<OptimizedMessage> {
  const { wasm } = await buildGame(dir, { workbench: true });
  const plain = readCart((await buildGame(dir)).cart);
  return {
    kind: "optimized",
    wasm: Buffer.from(wasm).toString("base64"),
    wasmBytes: plain.wasm.length,
    network: plain.network,
  };
}

process.on("message", async (dir: string) => {
  const answer = await optimize(dir).catch((error: Error) => error.message);
  if (process.connected) process.send!(answer);
});
