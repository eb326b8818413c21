// What the build puts in place of the standard library's calls to JavaScript, which no board has.

import { Fault } from "../interface/faults";
import { fail, log as writeLog } from "../interface/spritelet";

export { allocateZeroed, unpackData } from "./memory";

/** Stops the game with a fault that needs no details. */
export function stop(fault: i32): void {
  fail(fault, 0, 0, 0, 0);
}

/** Behind `throw`, `assert` and `abort`. Hosts find the place from the build's debug info. */
export function abort(
  message: string | null = null,
  _file: string | null = null,
  _line: u32 = 0,
  _column: u32 = 0,
): void {
  if (message === null) stop(Fault.AssertionFailed);
  else fail(Fault.Thrown, 0, 0, changetype<usize>(message), message.length);
}

/** Logs a message and the first `count` of the numbers. */
export function trace(
  message: string,
  count: i32 = 0,
  a: f64 = 0,
  b: f64 = 0,
  c: f64 = 0,
  d: f64 = 0,
  e: f64 = 0,
): void {
  const numbers = [a, b, c, d, e];
  console.log(count > 0 ? message + " " + numbers.slice(0, count).join(", ") : message);
}

/** The seed of `Math.random`: fixed, so that a recording replays. */
export function seed(): f64 {
  return 1;
}

/** Writes to the host's log. */
export namespace console {
  export function log(message: string = ""): void {
    writeLog(changetype<usize>(message), message.length);
  }

  export function debug(message: string = ""): void {
    log(message);
  }

  export function info(message: string = ""): void {
    log(message);
  }

  export function warn(message: string = ""): void {
    log(message);
  }

  export function error(message: string = ""): void {
    log(message);
  }

  export function assert<T>(condition: T, message: string = ""): void {
    if (!condition) log("Assertion failed: " + message);
  }
}
