import { Fault } from "../../assembly/interface/faults";
import { UserError } from "../user-error";
import type { SourceLocation } from "./debug-info";
import { faultMessages } from "./fault-messages";

/** What a fault's message is filled in with. */
export interface FaultDetails {
  first?: number;
  second?: number;
  text?: string;
}

/** The reason why a game stopped. The message is the same on every host. */
export class GameFault extends UserError {
  /** Where in the game's source, when the machine has debug info. */
  location?: SourceLocation;
  /** What fills the memory that ran out, when the machine has debug info. */
  heap?: string;

  constructor(
    readonly fault: Fault,
    { first = 0, second = 0, text = "" }: FaultDetails = {},
  ) {
    const values: Record<string, string> = {
      "{1}": `${first}`,
      "{2}": `${second}`,
      "{text}": text,
    };
    const wording = faultMessages[fault] ?? `The game stopped with fault ${fault}.`;
    super(wording.replace(/\{(1|2|text)\}/g, (name) => values[name]));
  }

  /** The message, and what only this host can add to it. */
  get report(): string {
    return this.heap ? `${this.message}\n${this.heap}` : this.message;
  }
}

/** JavaScript engines tell traps apart only by their wording: V8's, SpiderMonkey's and WebKit's. */
const TRAPS: [RegExp, Fault][] = [
  [/null function|signature|indirect|\btable/i, Fault.BadIndirectCall],
  [/out of bounds/i, Fault.MemoryAccess],
  [/by zero/i, Fault.DivideByZero],
  [/unrepresentable|overflow|conversion/i, Fault.IntegerOverflow],
];

/** The fault behind an error that came out of the wasm; undefined if the error is the host's own. */
export function toFault(error: unknown): GameFault | undefined {
  if (error instanceof GameFault) return error;
  if (error instanceof WebAssembly.RuntimeError) {
    const known = TRAPS.find(([wording]) => wording.test(error.message));
    return new GameFault(known?.[1] ?? Fault.Unreachable);
  }
  const isOverflow = error instanceof Error && /call stack|too much recursion/.test(error.message);
  return isOverflow ? new GameFault(Fault.TooDeep) : undefined;
}

/** As engines write a wasm frame, and as tools that apply source maps rewrite it: line 1, column. */
const WASM_FRAME = /wasm-function\[\d+\]:(0x[0-9a-f]+)|wasm:\/\/wasm\/\w+:1:(\d+)/g;

/** The wasm offsets on an error's call stack, innermost first. */
export function wasmStack(error: Error): number[] {
  const frames = [...(error.stack ?? "").matchAll(WASM_FRAME)];
  return frames.map(([, offset, column]) => (offset ? Number(offset) : Number(column) - 1));
}
