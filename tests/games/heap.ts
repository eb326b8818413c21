import { heapBlocks } from "../../host/runtime/heap-blocks";
import type { GameMachine } from "../../host/runtime/machine";

/** The bytes of a game's heap that are taken, by garbage too. */
export function usedHeapBytes(machine: GameMachine, heapBase: number): number {
  const memory = new DataView(machine.exports.memory.buffer);
  let used = 0;
  for (const { address, bytes, free } of heapBlocks(memory, heapBase)) {
    if (bytes % 16) throw new Error(`There is no heap block at ${address}`);
    if (!free) used += bytes;
  }
  return used;
}
