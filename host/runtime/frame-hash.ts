import CRC32 from "crc-32";

/** A running CRC-32 of every frame's RGB565 pixels, which all hosts must agree on. */
export class FrameHash {
  private crc: number = 0;

  add(pixels: Uint16Array): void {
    // WebAssembly hosts are little-endian, as the hash is.
    const bytes = new Uint8Array(pixels.buffer, pixels.byteOffset, pixels.byteLength);
    this.crc = CRC32.buf(bytes, this.crc);
  }

  /** Eight hex digits. */
  toString(): string {
    return (this.crc >>> 0).toString(16).padStart(8, "0");
  }
}
