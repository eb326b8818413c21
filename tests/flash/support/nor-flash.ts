const SECTOR = 0x1000;
const PAGE = 0x100;

/** One indivisible change: without data, the erasing of a sector. */
export interface FlashStep {
  address: number;
  data?: Uint8Array;
}

/** NOR flash: erasing sets a sector's bits, and programming a page can only clear them. */
export class NorFlash {
  readonly bytes: Buffer;
  /** Every step so far, so that a test can replay them up to any cut. */
  readonly steps: FlashStep[] = [];
  /** An address whose lowest bit no longer erases. */
  wornAt = -1;

  constructor(size: number) {
    this.bytes = Buffer.alloc(size, 0xff);
  }

  erase(address: number, length: number): void {
    for (let at = address - (address % SECTOR); at < address + length; at += SECTOR) {
      this.apply({ address: at });
    }
  }

  program(address: number, data: Uint8Array): void {
    for (let at = 0; at < data.length; at += PAGE) {
      this.apply({ address: address + at, data: data.subarray(at, at + PAGE) });
    }
  }

  apply(step: FlashStep): void {
    const { address, data } = step;
    this.steps.push(step);
    if (data) data.forEach((byte, at) => (this.bytes[address + at] &= byte));
    else this.bytes.fill(0xff, address, address + SECTOR);
    if (this.wornAt >= 0) this.bytes[this.wornAt] &= 0xfe;
  }
}
