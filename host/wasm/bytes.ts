/** Reads the numbers of the WebAssembly binary format. */
export class WasmReader {
  constructor(
    readonly bytes: Uint8Array,
    public offset: number = 0,
  ) {}

  byte(): number {
    if (this.offset >= this.bytes.length) throw new RangeError("The wasm ends too early");
    return this.bytes[this.offset++];
  }

  /** Reads an unsigned LEB128 number, or steps over a signed one. */
  number(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.byte();
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  /** Reads a count, then that many items. */
  vector<T>(item: () => T): T[] {
    return Array.from({ length: this.number() }, item);
  }

  /** Reads a length, then that many bytes. */
  sized(): Uint8Array {
    const length = this.number();
    return this.bytes.subarray(this.offset, (this.offset += length));
  }

  name(): string {
    return new TextDecoder().decode(this.sized());
  }
}

/** An unsigned number as LEB128. */
export function encodeNumber(value: number): number[] {
  return value < 128 ? [value] : [(value & 127) | 128, ...encodeNumber(value >>> 7)];
}

/** Bytes with their length in front. */
export function encodeSized(content: ArrayLike<number>): number[] {
  return encodeNumber(content.length).concat(Array.from(content));
}
