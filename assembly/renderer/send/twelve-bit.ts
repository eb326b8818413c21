// Both functions take two pixels at a time, each in the panel's order: GGGBBBBB RRRRRGGG.

import { Band } from "../arena";

/** Whether each channel of the free band's pixels is its high four bits, repeated. */
export function isExactIn12Bits(count: i32): bool {
  if (count & 1) return false;
  for (let at = Band.free, end = at + count * 2; at != end; at += 4) {
    const pair = Band.get<u32>(at);
    if ((((pair >> 4) ^ pair) & 0x01080108) | (((pair >> 12) ^ pair) & 0x00060006)) return false;
  }
  return true;
}

/** Packs the free band's pixels in place, two into three bytes. */
export function packTo12Bits(count: i32): void {
  for (let at = Band.free, target = at, end = at + count * 2; at != end; at += 4, target += 3) {
    const pair = Band.get<u32>(at);
    const redGreen = (pair & 0x00f000f0) | ((pair & 0x00070007) << 1) | ((pair >> 15) & 0x00010001);
    Band.set<u8>(target, u8(redGreen));
    Band.set<u8>(target + 1, u8(((pair >> 5) & 0xf0) | (redGreen >> 20)));
    Band.set<u8>(target + 2, u8((redGreen >> 12) | ((pair >> 25) & 0x0f)));
  }
}
