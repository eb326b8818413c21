// The layout of AssemblyScript's allocator (std/assembly/rt/tlsf.ts).

/** The allocator's tables, which come before its first block. */
const ROOT_BYTES = 1572;
/** A block starts with its size and two flags, and its payload is aligned to 16. */
const HEADER_BYTES = 4;
const SMALLEST_BLOCK_BYTES = 16;
const FREE_FLAG = 1;

export interface HeapBlock {
  address: number;
  /** With its header. */
  bytes: number;
  free: boolean;
}

const align = (address: number): number => (address + 15) & ~15;

/** The blocks of a game's heap, in order. Garbage is not free. */
export function* heapBlocks(memory: DataView, heapBase: number): Generator<HeapBlock> {
  let address = align(align(heapBase) + ROOT_BYTES + HEADER_BYTES) - HEADER_BYTES;
  while (address + SMALLEST_BLOCK_BYTES <= memory.byteLength) {
    const header = memory.getUint32(address, true);
    const bytes = HEADER_BYTES + header - (header % 4);
    yield { address, bytes, free: (header & FREE_FLAG) !== 0 };
    address += bytes;
  }
}
