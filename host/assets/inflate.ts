import { unzipSync } from "node:zlib";
import { damaged, decoding } from "./refusal";

/** Unpacks zlib or gzip data of a known size, and stops at once when there is more. */
export function inflateExactly(packed: Uint8Array, size: number): Buffer {
  const bytes = decoding(() => {
    try {
      return unzipSync(packed, { maxOutputLength: Math.max(size, 1) });
    } catch (error) {
      throw error instanceof RangeError ? wrongSize(size) : error;
    }
  });
  if (bytes.length !== size) throw wrongSize(size);
  return bytes;
}

function wrongSize(size: number): Error {
  return damaged(`compressed data does not hold the ${size} bytes that it should`);
}
