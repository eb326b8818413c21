import { damaged } from "./refusal";

/** Reads little-endian fields in turn, and refuses to run past the end. */
export class ByteReader {
  private at: number = 0;

  constructor(private readonly data: Buffer) {}

  get left(): number {
    return this.data.length - this.at;
  }

  /** Moves on, and returns where it was. */
  skip(count: number): number {
    if (count < 0 || count > this.left) throw damaged("it ends too early");
    this.at += count;
    return this.at - count;
  }

  bytes(count: number): Buffer {
    return this.data.subarray(this.skip(count), this.at);
  }

  u8(): number {
    return this.data[this.skip(1)];
  }

  u16(): number {
    return this.data.readUInt16LE(this.skip(2));
  }

  i16(): number {
    return this.data.readInt16LE(this.skip(2));
  }

  u32(): number {
    return this.data.readUInt32LE(this.skip(4));
  }

  i32(): number {
    return this.data.readInt32LE(this.skip(4));
  }

  /** UTF-8 text after a 16-bit length. */
  text(): string {
    return this.bytes(this.u16()).toString();
  }
}
