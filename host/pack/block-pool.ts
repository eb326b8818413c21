import { createHash } from "node:crypto";

/** Numbers blocks of data in the order they first come, so that equal ones are stored once. */
export class BlockPool<Block extends Uint8Array | Uint16Array> {
  readonly blocks: Block[] = [];
  private readonly numbers: Map<string, number> = new Map();

  add(block: Block): number {
    const key = createHash("sha256").update(block).digest("base64");
    let number = this.numbers.get(key);
    if (number === undefined) {
      number = this.blocks.push(block) - 1;
      this.numbers.set(key, number);
    }
    return number;
  }
}
