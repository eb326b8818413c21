// Assets stay in flash. These copy out the few bytes that the engine needs.
import { readAsset } from "../interface/spritelet";
import { blankString } from "../support/setup";

const scratch = memory.data(32, 4);

/** Returns the address of a copy of up to 32 bytes, which lasts until the next read. */
export function readRecord(asset: i32, offset: i32, length: i32): usize {
  readAsset(asset, offset, scratch, length);
  return scratch;
}

export function readU8(asset: i32, offset: i32): i32 {
  return load<u8>(readRecord(asset, offset, 1));
}

export function readU16(asset: i32, offset: i32): i32 {
  return load<u16>(readRecord(asset, offset, 2));
}

export function readI32(asset: i32, offset: i32): i32 {
  return load<i32>(readRecord(asset, offset, 4));
}

export function readText(asset: i32, offset: i32): string {
  const length = readU16(asset, offset);
  if (!length) return "";
  const text = blankString(length);
  readAsset(asset, offset + 2, changetype<usize>(text), length << 1);
  return text;
}

/** Compares without allocating. */
export function textEquals(asset: i32, offset: i32, text: string): bool {
  let index = text.length;
  if (readU16(asset, offset) != index) return false;
  for (; index > 0; index--) {
    if (readU16(asset, offset + (index << 1)) != text.charCodeAt(index - 1)) return false;
  }
  return true;
}
