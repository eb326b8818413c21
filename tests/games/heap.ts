import type { GameMachine } from "../../host/runtime/machine";

// The layout of AssemblyScript's TLSF allocator: its tables, then blocks, each after a size word.
const TABLE_BYTES = 1572;
const SIZE_WORD = 4;
const FREE = 1;
const TAGS = 3;

function align(address: number): number {
  return (address + 15) & ~15;
}

/** The bytes of a game's heap that are taken, by garbage too. */
export function usedHeapBytes(machine: GameMachine, heapBase: number): number {
  const memory = new DataView(machine.exports.memory.buffer);
  let block = align(align(heapBase) + TABLE_BYTES + SIZE_WORD) - SIZE_WORD;
  let used = 0;
  while (block < memory.byteLength - SIZE_WORD) {
    const word = memory.getUint32(block, true);
    const size = SIZE_WORD + (word & ~TAGS);
    if (size % 16) throw new Error(`There is no heap block at ${block}`);
    if (!(word & FREE)) used += size;
    block += size;
  }
  return used;
}
