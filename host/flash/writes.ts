import { md5 } from "@noble/hashes/legacy.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { FLASH_SECTOR_BYTES } from "../../assembly/interface/flash";
import { toSectors } from "./bytes";

/** A board's flash. Writes are of whole sectors. */
export interface FlashMemory {
  /** In lower-case hex. */
  md5(address: number, length: number): Promise<string>;
  read(address: number, length: number): Promise<Uint8Array>;
  /** `onProgress` gets the part that is done, from 0 to 1. */
  write(address: number, data: Uint8Array, onProgress: (part: number) => void): Promise<void>;
}

/** Whole sectors, and what users call the thing that they belong to. */
export interface Region {
  name: string;
  address: number;
  data: Uint8Array;
}

/** Smaller pieces save bytes, but each costs a round trip to compare. */
const PIECE_BYTES = 4 * FLASH_SECTOR_BYTES;

/** A region that holds these bytes. */
export function region(name: string, address: number, bytes: Uint8Array): Region {
  return { name, address, data: toSectors(bytes) };
}

/** Whether the flash holds exactly this. */
export async function holds(flash: FlashMemory, { address, data }: Region): Promise<boolean> {
  return (await flash.md5(address, data.length)) === bytesToHex(md5(data));
}

/** The writes that make the flash hold the regions. */
export async function changesTo(flash: FlashMemory, regions: Region[]): Promise<Region[]> {
  const changes: Region[] = [];
  for (const whole of regions) {
    if (whole.data.length === 0 || (await holds(flash, whole))) continue;
    const spans: [number, number][] = [];
    for (let at = 0; at < whole.data.length; at += PIECE_BYTES) {
      const end = at + PIECE_BYTES;
      if (whole.data.length > PIECE_BYTES && (await holds(flash, slice(whole, at, end)))) continue;
      const last = spans.at(-1);
      if (last?.[1] === at) last[1] = end;
      else spans.push([at, end]);
    }
    changes.push(...spans.map(([start, end]) => slice(whole, start, end)));
  }
  return changes;
}

/**
 * Makes a group of writes all-or-nothing to a reader that checks `seal`, a sector that it cannot do
 * without: the seal is blanked before them and written after them.
 */
export async function sealed(
  flash: FlashMemory,
  seal: Region,
  writes: Region[],
): Promise<Region[]> {
  if (writes.length === 0) return changesTo(flash, [seal]);
  const blank = region(writes[0].name, seal.address, new Uint8Array());
  return [...(await changesTo(flash, [blank])), ...writes, seal];
}

/** A part of a region. */
export function slice({ name, address, data }: Region, start: number, end?: number): Region {
  return { name, address: address + start, data: data.subarray(start, end) };
}
