import { UserError } from "../user-error";

/** Far above any board's flash; it stops a runaway pack before it fills the computer's memory. */
export const MAX_PACK_BYTES: number = 64 << 20;

const RANGES = {
  u8: [0, 0xff],
  u16: [0, 0xffff],
  i16: [-0x8000, 0x7fff],
  u32: [0, 0xffffffff],
  i32: [-0x80000000, 0x7fffffff],
} as const;

/** Refuses a number that is not a whole one from `least` to `most`. */
export function checkRange(what: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new UserError(
    `${what} is ${value}, which a cart cannot hold. Make it a whole number from ${least} to ${most}.`,
  );
}

/** A growing little-endian buffer: reserve a record, then set its fields. */
export class ByteWriter {
  length: number = 0;
  private buffer: Uint8Array = new Uint8Array(256);
  private view: DataView = new DataView(this.buffer.buffer);

  get bytes(): Uint8Array {
    return this.buffer.subarray(0, this.length);
  }

  /** Adds zeros at the next multiple of `alignment`, and returns their offset. */
  reserve(size: number, alignment: number = 4): number {
    const offset = Math.ceil(this.length / alignment) * alignment;
    this.length = offset + size;
    if (this.length > MAX_PACK_BYTES) {
      throw new UserError(
        `The assets take more than ${MAX_PACK_BYTES >> 20} MiB. Use fewer or smaller ones.`,
      );
    }
    if (this.length > this.buffer.length) {
      const grown = new Uint8Array(this.length * 2);
      grown.set(this.buffer);
      this.buffer = grown;
      this.view = new DataView(grown.buffer);
    }
    return offset;
  }

  /** Adds an array's bytes at the next multiple of `alignment`, and returns their offset. */
  append(data: ArrayBufferView, alignment: number = 4): number {
    const offset = this.reserve(data.byteLength, alignment);
    this.buffer.set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength), offset);
    return offset;
  }

  /** Sets a field. If the value does not fit, the error calls it `what`. */
  set(offset: number, type: keyof typeof RANGES, value: number, what: string = "A number"): void {
    checkRange(what, value, RANGES[type][0], RANGES[type][1]);
    if (type === "u8") this.view.setUint8(offset, value);
    else if (type === "u16" || type === "i16") this.view.setUint16(offset, value, true);
    else this.view.setUint32(offset, value, true);
  }

  setFloat(offset: number, value: number): void {
    this.view.setFloat32(offset, value, true);
  }
}
