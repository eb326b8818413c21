import { FLASH_SECTOR_BYTES } from "../../assembly/interface/flash";

/** Whether two arrays hold the same bytes. */
export function sameBytes(first: Uint8Array, second: Uint8Array): boolean {
  return first.length === second.length && first.every((byte, at) => byte === second[at]);
}

/** The bytes as they lie in flash: filled up, as erased, to one or more whole sectors. */
export function toSectors(bytes: Uint8Array): Uint8Array {
  const count = Math.max(1, Math.ceil(bytes.length / FLASH_SECTOR_BYTES));
  const sectors = new Uint8Array(count * FLASH_SECTOR_BYTES).fill(0xff);
  sectors.set(bytes);
  return sectors;
}
