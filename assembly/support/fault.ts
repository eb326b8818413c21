import { Fault } from "../interface/faults";
import { fail, log as writeLog } from "../interface/spritelet";

/** Stops the game. The host words the message. */
export function raise(fault: Fault, first: i32 = 0, second: i32 = 0, text: string = ""): void {
  fail(fault, first, second, changetype<usize>(text), text.length);
  unreachable();
}

/** Writes a line to the simulator's console or the board's serial log. */
export function log(text: string): void {
  writeLog(changetype<usize>(text), text.length);
}
