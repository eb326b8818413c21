// Reads the blocks of AssemblyScript's allocator (std/assembly/rt/tlsf.ts) in a stopped game.

import type { DebugInfo } from "./debug-info";

/** The allocator's tables, which come before its first block. */
const ROOT_BYTES = 1572;
/** A block starts with its size and two flags, and its payload is aligned to 16. */
const BLOCK_HEADER_BYTES = 4;
const FREE_FLAG = 1;
const RUNTIME_ID_OFFSET = 12;
const CLASSES_SHOWN = 3;

/** Classes whose names would tell a game's author little. */
const PLAIN_NAMES: Record<string, string> = {
  String: "strings",
  ArrayBuffer: "contents of arrays and maps",
  "StaticArray<u8>": "tables of bytes, such as the engine's list of what to draw",
  "StaticArray<i32>": "tables of whole numbers, such as the engine's lists of nearby pairs",
};

const align = (address: number): number => (address + 15) & ~15;

/** Says which classes fill the heap, garbage included. */
export function describeHeap(memory: ArrayBuffer, { heapBase, classes }: DebugInfo): string {
  const view = new DataView(memory);
  const totals = new Map<string, { bytes: number; count: number }>();
  let free = 0;
  let largestFree = 0;
  let block = align(align(heapBase) + ROOT_BYTES + BLOCK_HEADER_BYTES) - BLOCK_HEADER_BYTES;
  while (block + RUNTIME_ID_OFFSET + 4 <= view.byteLength) {
    const header = view.getUint32(block, true);
    const bytes = BLOCK_HEADER_BYTES + header - (header % 4);
    if (header & FREE_FLAG) {
      free += bytes;
      largestFree = Math.max(largestFree, bytes);
    } else {
      const name = classes[view.getUint32(block + RUNTIME_ID_OFFSET, true)]?.name ?? "other";
      const total = totals.get(name) ?? { bytes: 0, count: 0 };
      totals.set(name, { bytes: total.bytes + bytes, count: total.count + 1 });
    }
    block += bytes;
  }
  const largest = [...totals].sort(([, a], [, b]) => b.bytes - a.bytes).slice(0, CLASSES_SHOWN);
  return [
    `The heap had ${free} bytes free, and at most ${largestFree} in one piece. Most of the rest, garbage included:`,
    ...largest.map(
      ([name, { bytes, count }]) => `  ${bytes} bytes: ${count} × ${PLAIN_NAMES[name] ?? name}`,
    ),
  ].join("\n");
}
