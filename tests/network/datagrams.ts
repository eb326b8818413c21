import { Message } from "../../assembly/interface/network";
import { number } from "../support/fuzzing";
import type { End } from "./match";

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
