import type { DebugInfo } from "./debug-info";
import { heapBlocks } from "./heap-blocks";

const RUNTIME_ID_OFFSET = 12;
const CLASSES_SHOWN = 3;

/** Classes whose names would tell a game's author little. */
const PLAIN_NAMES: Record<string, string> = {
  String: "strings",
  ArrayBuffer: "contents of arrays and maps",
  "StaticArray<u8>": "tables of bytes, such as the engine's list of what to draw",
  "StaticArray<i32>": "tables of whole numbers, such as the engine's lists of nearby pairs",
};

/** Says which classes fill the heap, garbage included. */
export function describeHeap(memory: ArrayBuffer, { heapBase, classes }: DebugInfo): string {
  const view = new DataView(memory);
  const totals = new Map<string, { bytes: number; count: number }>();
  let free = 0;
  let largestFree = 0;
  for (const { address, bytes, free: isFree } of heapBlocks(view, heapBase)) {
    if (isFree) {
      free += bytes;
      largestFree = Math.max(largestFree, bytes);
    } else {
      const name = classes[view.getUint32(address + RUNTIME_ID_OFFSET, true)]?.name ?? "other";
      const total = totals.get(name) ?? { bytes: 0, count: 0 };
      totals.set(name, { bytes: total.bytes + bytes, count: total.count + 1 });
    }
  }
  const largest = [...totals].sort(([, a], [, b]) => b.bytes - a.bytes).slice(0, CLASSES_SHOWN);
  return [
    `The heap had ${free} bytes free, and at most ${largestFree} in one piece. Most of the rest, garbage included:`,
    ...largest.map(
      ([name, { bytes, count }]) => `  ${bytes} bytes: ${count} × ${PLAIN_NAMES[name] ?? name}`,
    ),
  ].join("\n");
}
