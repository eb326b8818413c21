// Fuzzing of the parsers that run inside a game's wasm.

/** A zigzag varint. */
export function number(value: number) {
  const bytes = [];
  let bits = ((value << 1) ^ (value >> 31)) >>> 0;
  for (; bits > 127; bits >>>= 7) bytes.push((bits & 127) | 128);
  return [...bytes, bits];
}

const EXTREMES = [0, 1, -1, 63, 64, 65, 2047, 2048, 2 ** 31 - 1, -(2 ** 31)];

/** A real input with a few bytes changed, cut off or added, some of them extreme numbers. */
export function mutate(original: Uint8Array, random: () => number) {
  const below = (limit: number) => Math.floor(random() * limit);
  const bytes = [...original];
  for (let edits = 1 + below(3); edits > 0; edits--) {
    const at = below(bytes.length + 1);
    const edit = below(6);
    if (edit === 0) bytes.length = at;
    else if (edit === 1) bytes[0] = below(9);
    else if (edit === 2) bytes.splice(at, below(3), ...number(EXTREMES[below(EXTREMES.length)]));
    else if (edit === 3)
      bytes.push(...Array.from({ length: below(2 ** below(12)) }, () => below(256)));
    else bytes[at] = below(256);
  }
  return Uint8Array.from(bytes);
}

/**
 * Keeps each input that makes some function run for a length of time not seen before, and breeds
 * from those. The lengths are a machine's instruction counts by function, in powers of two.
 */
export class Corpus {
  private readonly seen = new Set<number>();

  constructor(
    readonly inputs: Uint8Array[],
    private readonly random: () => number,
  ) {}

  next() {
    return mutate(this.inputs[Math.floor(this.random() * this.inputs.length)], this.random);
  }

  learn(input: Uint8Array, counts: number[]) {
    const before = this.seen.size;
    counts.forEach((count, index) => this.seen.add(index * 33 + Math.clz32(count)));
    if (this.seen.size > before) this.inputs.push(input);
  }
}
