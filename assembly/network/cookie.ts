import { Setup } from "../interface/game";
import { setupField } from "../support/setup";

export function secretWord(index: i32): i32 {
  return load<i32>(setupField(Setup.Secret) + (index << 2));
}

/**
 * A value that only the server can work out, so whoever returns it can receive at its address. It
 * runs HalfSipHash's rounds over some words, keyed by the host's random secret. It is never 0.
 */
export function cookieFor(words: usize, count: i32): i32 {
  let a = secretWord(2);
  let b = secretWord(3);
  let c = a ^ 0x6c796765;
  let d = b ^ 0x74656462;
  for (let step = 0; step < count + 2; step++) {
    const word = step < count ? load<i32>(words + (step << 2)) : 0;
    d ^= word;
    if (step == count) c ^= 0xff;
    for (let round = 0; round < 2; round++) {
      b = rotl(b, 5) ^ (a += b);
      d = rotl(d, 8) ^ (c += d);
      d = rotl(d, 7) ^ (a = rotl(a, 16) + d);
      b = rotl(b, 13) ^ (c += b);
      c = rotl(c, 16);
    }
    a ^= word;
  }
  return b ^ d ? b ^ d : 1;
}
