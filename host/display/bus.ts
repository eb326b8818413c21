import {
  LONG_TRANSACTION_MICROSECONDS,
  MAX_SHORT_TRANSACTION_BYTES,
  SHORT_TRANSACTION_MICROSECONDS,
} from "../../assembly/interface/renderer";
import type { Screen } from "./screen";

/** Adds up SPI transactions, and models the time they take. */
export class BusMeter {
  bytes: number = 0;
  transactions: number = 0;
  private overheadMicroseconds: number = 0;

  constructor(private readonly clockHz: number) {}

  get seconds(): number {
    return (this.bytes * 8) / this.clockHz + this.overheadMicroseconds / 1e6;
  }

  transaction(bytes: number): void {
    this.bytes += bytes;
    this.transactions++;
    this.overheadMicroseconds +=
      bytes <= MAX_SHORT_TRANSACTION_BYTES
        ? SHORT_TRANSACTION_MICROSECONDS
        : LONG_TRANSACTION_MICROSECONDS;
  }

  /** A command byte, then its parameters in a transaction of their own. */
  command(parameterBytes: number): void {
    this.transaction(1);
    if (parameterBytes > 0) this.transaction(parameterBytes);
  }
}

/** The time that a whole screen of 16-bit pixels spends on the wire, with no overhead. */
export function fullFrameSeconds(screen: Screen): number {
  return (screen.width * screen.height * 16) / screen.clockHz;
}
