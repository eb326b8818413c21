import { encodeNumber, encodeSized, WasmReader } from "./bytes";
import {
  Opcode,
  PREAMBLE_BYTES,
  readInstructions,
  readStructure,
  SectionId,
  type Body,
  type Instruction,
  type Section,
} from "./structure";

/** A module that counts the instructions it executes, and otherwise behaves as before. */
export interface CountingModule {
  wasm: Uint8Array;
  /** Returns the counts since the last call: one in all, or one for each function's body. */
  takeCounts(exports: WebAssembly.Exports): number[];
  /** Where a byte of a counting function was in the original. */
  originalOffset(offset: number): number;
}

/** They only mark places in the code: an interpreter executes nothing for them. */
const MARKERS: Set<number> = new Set([Opcode.Block, Opcode.Loop, Opcode.Else, Opcode.End]);

/** Control may arrive at the instruction after these from elsewhere, or not at all. */
const RUN_ENDS: Set<number> = new Set([
  Opcode.Loop,
  Opcode.If,
  Opcode.Else,
  Opcode.End,
  Opcode.Branch,
  Opcode.BranchIf,
  Opcode.BranchTable,
  Opcode.Return,
]);

const [F64, MUTABLE, GLOBAL_EXPORT] = [0x7c, 1, 3];
const [GLOBAL_GET, GLOBAL_SET, F64_CONST, F64_ADD] = [0x23, 0x24, 0x44, 0xa0];

/** Adds exact counters of executed instructions; `block`, `loop`, `else` and `end` count nothing. */
export function countInstructions(wasm: Uint8Array, perFunction: boolean = false): CountingModule {
  const { sections, bodies } = readStructure(wasm);
  const content = (section: Section): Uint8Array => wasm.subarray(section.start, section.end);
  const globals = sections.find(({ id }) => id === SectionId.Global);
  const firstCounter = globals ? new WasmReader(content(globals)).number() : 0;
  const names = (perFunction ? bodies : [null]).map((_, index) => `count:${index}`);
  const counted = bodies.map((body, index) =>
    countBody(wasm, body, firstCounter + (perFunction ? index : 0)),
  );

  const newGlobals = names.map(() => [F64, MUTABLE, ...f64Const(0), Opcode.End]);
  const newExports = names.map((name, index) => [
    ...encodeSized(new TextEncoder().encode(name)),
    GLOBAL_EXPORT,
    ...encodeNumber(firstCounter + index),
  ]);
  const newBodies = counted.map(({ bytes }) => encodeSized(bytes));
  const write = (id: number, bytes: ArrayLike<number>): number[] => [id, ...encodeSized(bytes)];
  const rewritten = sections.flatMap((section) => {
    if (section.id === SectionId.Global) return [];
    if (section.id === SectionId.Code) return write(section.id, extend(undefined, newBodies));
    if (section.id !== SectionId.Export) return write(section.id, content(section));
    // The globals stand right before the exports, and the module may have had none.
    return [
      ...write(SectionId.Global, extend(globals && content(globals), newGlobals)),
      ...write(section.id, extend(content(section), newExports)),
    ];
  });
  const result = Uint8Array.from([...wasm.subarray(0, PREAMBLE_BYTES), ...rewritten]);

  return {
    wasm: result,
    takeCounts: (exports) =>
      names.map((name) => {
        const counter = exports[name] as WebAssembly.Global;
        const count: number = counter.value;
        counter.value = 0;
        return count;
      }),
    originalOffset: (offset) => {
      const moved = readStructure(result).bodies;
      const index = moved.findIndex(({ end }) => offset < end);
      return counted[index].origins.get(offset - moved[index].start) ?? bodies[index].start;
    },
  };
}

function countBody(
  wasm: Uint8Array,
  body: Body,
  counter: number,
): { bytes: number[]; origins: Map<number, number> } {
  const bytes = [...wasm.subarray(body.start, body.code)];
  const origins = new Map<number, number>();
  const index = encodeNumber(counter);
  for (const run of straightRuns(readInstructions(wasm, body))) {
    const count = run.filter(({ opcode }) => !MARKERS.has(opcode)).length;
    if (count > 0) {
      bytes.push(GLOBAL_GET, ...index, ...f64Const(count), F64_ADD, GLOBAL_SET, ...index);
    }
    for (const { start, end } of run) {
      origins.set(bytes.length, start);
      bytes.push(...wasm.subarray(start, end));
    }
  }
  return { bytes, origins };
}

/** Cuts code into runs that execute whole or not at all. */
function straightRuns(instructions: Instruction[]): Instruction[][] {
  const runs: Instruction[][] = [[]];
  for (const instruction of instructions) {
    runs[runs.length - 1].push(instruction);
    if (RUN_ENDS.has(instruction.opcode)) runs.push([]);
  }
  return runs;
}

/** A section's vector with more items at its end. */
function extend(vector: Uint8Array = Uint8Array.of(0), items: number[][]): number[] {
  const reader = new WasmReader(vector);
  const count = reader.number() + items.length;
  return [...encodeNumber(count), ...vector.subarray(reader.offset), ...items.flat()];
}

function f64Const(value: number): number[] {
  const view = new DataView(new ArrayBuffer(8));
  view.setFloat64(0, value, true);
  return [F64_CONST, ...new Uint8Array(view.buffer)];
}
