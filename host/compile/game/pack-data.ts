const MAX_ZERO_RUN = 128;

/**
 * Packs static data for `unpackData` in assembly/builtins. Most of it is UTF-16 text and object
 * headers, so more than half of its bytes are zero.
 */
export function packData(image: Uint8Array): Uint8Array {
  const codes: number[] = [];
  let zeros = 0;
  for (let offset = 0; offset < image.length; offset += 2) {
    const [low, high = 0] = image.subarray(offset, offset + 2);
    if (low === 0 && high === 0) {
      zeros++;
      continue;
    }
    for (; zeros > 0; zeros -= Math.min(zeros, MAX_ZERO_RUN)) {
      codes.push(127 + Math.min(zeros, MAX_ZERO_RUN));
    }
    if (high === 0 && low < 128) codes.push(low);
    else codes.push(0, low, high);
  }
  return Uint8Array.from(codes);
}
