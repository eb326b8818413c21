import CRC32 from "crc-32";

/** Fills a little-endian record of the host interface whose last four bytes are its CRC. */
export class RecordWriter {
  readonly bytes: Uint8Array;
  private readonly view: DataView;

  constructor(size: number) {
    this.bytes = new Uint8Array(size);
    this.view = new DataView(this.bytes.buffer);
  }

  u8(at: number, value: number): void {
    this.view.setUint8(at, value);
  }

  u16(at: number, value: number): void {
    this.view.setUint16(at, value, true);
  }

  u32(at: number, value: number): void {
    this.view.setUint32(at, value, true);
  }

  /** The caller has checked that the text fits its field. */
  text(at: number, value: string): void {
    this.bytes.set(new TextEncoder().encode(value), at);
  }

  /** Adds the CRC and returns the record. */
  sealed(): Uint8Array {
    this.u32(this.bytes.length - 4, CRC32.buf(this.bytes.subarray(0, -4)));
    return this.bytes;
  }
}
