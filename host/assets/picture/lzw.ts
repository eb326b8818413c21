import { damaged } from "../refusal";

const MAX_CODE_BITS: number = 12;
const MAX_CODES: number = 1 << MAX_CODE_BITS;

/**
 * Unpacks the `count` colour indexes of a GIF image. Each code's string already stands somewhere in
 * the output, so the table holds only where, and damaged data cannot make it loop.
 */
export function unpackLzw(data: Uint8Array, indexBits: number, count: number): Uint8Array {
  if (indexBits < 1 || indexBits >= MAX_CODE_BITS) throw damaged("a bad code size");
  const output = new Uint8Array(count);
  const [starts, lengths] = [new Uint32Array(MAX_CODES), new Uint16Array(MAX_CODES)];
  const clearCode = 1 << indexBits;
  const endCode = clearCode + 1;
  let [codeBits, nextCode, lastLength] = [indexBits + 1, endCode + 1, 0];
  for (let bit = 0, written = 0; written < count;) {
    const at = bit >> 3;
    const code =
      ((data[at] | (data[at + 1] << 8) | (data[at + 2] << 16)) >> (bit & 7)) &
      ((1 << codeBits) - 1);
    bit += codeBits;
    if (code === endCode || bit > data.length * 8) throw damaged("an image has too few pixels");
    if (code === clearCode) {
      codeBits = indexBits + 1;
      nextCode = endCode + 1;
      lastLength = 0;
      continue;
    }
    if (lastLength > 0 && nextCode < MAX_CODES) {
      starts[nextCode] = written - lastLength;
      lengths[nextCode++] = lastLength + 1;
      if (nextCode >= 1 << codeBits && codeBits < MAX_CODE_BITS) codeBits++;
    }
    if (code >= nextCode) throw damaged("an image's data makes no sense");
    lastLength = code < clearCode ? 1 : lengths[code];
    if (code < clearCode) output[written] = code;
    else
      for (let step = 0; step < lastLength; step++)
        output[written + step] = output[starts[code] + step];
    written += lastLength;
  }
  return output;
}
