import { Message } from "../../assembly/interface/network";
import type { End } from "./match";

/** A zigzag varint. */
export function number(value: number) {
  const bytes = [];
  let bits = ((value << 1) ^ (value >> 31)) >>> 0;
  for (; bits > 127; bits >>>= 7) bytes.push((bits & 127) | 128);
  return [...bytes, bits];
}

/** The cookie that a client has been using. */
export function cookieOf({ sent }: End) {
  return [
    ...sent
      .filter(([message]) => message === Message.Commands)
      .at(-1)!
      .subarray(1, 5),
  ];
}

export function commands(
  cookie: number[],
  acknowledged: number,
  lastTick: number,
  buttons: number[],
) {
  return Uint8Array.from([
    Message.Commands,
    ...cookie,
    ...number(acknowledged),
    ...number(lastTick),
    ...buttons,
  ]);
}

const EXTREMES = [0, 1, -1, 63, 64, 65, 2047, 2048, 2 ** 31 - 1, -(2 ** 31)];

/** A real datagram with a few bytes changed, cut off or added, some of them extreme numbers. */
export function mutate(original: Uint8Array, random: () => number) {
  const below = (limit: number) => Math.floor(random() * limit);
  const bytes = [...original];
  for (let edits = 1 + below(3); edits > 0; edits--) {
    const at = below(bytes.length + 1);
    const edit = below(6);
    if (edit === 0) bytes.length = at;
    else if (edit === 1) bytes[0] = below(9);
    else if (edit === 2) bytes.splice(at, below(3), ...number(EXTREMES[below(EXTREMES.length)]));
    else if (edit === 3)
      bytes.push(...Array.from({ length: below(2 ** below(12)) }, () => below(256)));
    else bytes[at] = below(256);
  }
  return Uint8Array.from(bytes);
}
