// A view of a wasm binary as it stands. Binaryen cannot give one: it rewrites the code that it reads.

import { WasmReader } from "./bytes";

export const enum SectionId {
  Custom = 0,
  Import = 2,
  Function = 3,
  Global = 6,
  Export = 7,
  Element = 9,
  Code = 10,
}

export const enum Opcode {
  Block = 0x02,
  Loop = 0x03,
  If = 0x04,
  Else = 0x05,
  End = 0x0b,
  Branch = 0x0c,
  BranchIf = 0x0d,
  BranchTable = 0x0e,
  Return = 0x0f,
  Call = 0x10,
  CallIndirect = 0x11,
}

/** A range of the binary's bytes. */
export interface Span {
  start: number;
  end: number;
}

export interface Section extends Span {
  id: number;
}

/** A function's body: its locals, then its instructions from `code` on. */
export interface Body extends Span {
  code: number;
  type: number;
}

export interface Instruction extends Span {
  opcode: number;
  /** The first immediate, where it is an index. */
  index: number;
}

export interface WasmStructure {
  sections: Section[];
  /** The imported functions, which take the first function indices. */
  imports: string[];
  bodies: Body[];
  /** The indices of the functions that can be called indirectly. */
  table: number[];
}

export const PREAMBLE_BYTES: number = 8;

/** Finds the parts of a module such as asc makes: it imports only functions and has one table. */
export function readStructure(wasm: Uint8Array): WasmStructure {
  const sections: Section[] = [];
  for (const reader = new WasmReader(wasm, PREAMBLE_BYTES); reader.offset < wasm.length;) {
    sections.push({ id: reader.byte(), ...readSpan(reader) });
  }
  const items = <T>(id: SectionId, item: (reader: WasmReader, index: number) => T): T[] => {
    const section = sections.find((candidate) => candidate.id === id);
    const reader = new WasmReader(wasm, section?.start);
    return Array.from({ length: section ? reader.number() : 0 }, (_, index) => item(reader, index));
  };
  const types = items(SectionId.Function, (reader) => reader.number());
  return {
    sections,
    imports: items(SectionId.Import, readImport),
    bodies: items(SectionId.Code, (reader, index) => readBody(reader, types[index])),
    table: items(SectionId.Element, readElements).flat(),
  };
}

/** The instructions of a function, in order. */
export function readInstructions(wasm: Uint8Array, body: Body): Instruction[] {
  const instructions: Instruction[] = [];
  for (const reader = new WasmReader(wasm, body.code); reader.offset < body.end;) {
    instructions.push(readInstruction(reader));
  }
  return instructions;
}

function readSpan(reader: WasmReader): Span {
  const { length } = reader.sized();
  return { start: reader.offset - length, end: reader.offset };
}

function readImport(reader: WasmReader): string {
  reader.name();
  const name = reader.name();
  if (reader.byte() !== 0) throw new Error(`The wasm import ${name} is not a function`);
  reader.number();
  return name;
}

function readBody(reader: WasmReader, type: number): Body {
  const span = readSpan(reader);
  const locals = new WasmReader(reader.bytes, span.start);
  locals.vector(() => [locals.number(), locals.byte()]);
  return { ...span, code: locals.offset, type };
}

function readElements(reader: WasmReader): number[] {
  if (reader.number() !== 0) throw new Error("The wasm has an unusual element segment");
  while (readInstruction(reader).opcode !== Opcode.End);
  return reader.vector(() => reader.number());
}

/** Covers WebAssembly 1.0, sign extension, saturating conversion and bulk memory. */
function readInstruction(reader: WasmReader): Instruction {
  const start = reader.offset;
  const opcode = reader.byte();
  const within = (first: number, last: number): boolean => opcode >= first && opcode <= last;
  let numbers = 0;
  if (opcode === Opcode.BranchTable) numbers = reader.number() + 1;
  else if (opcode === 0xfc) numbers = BULK_IMMEDIATES[reader.number()] ?? 0;
  else if (opcode === 0x43 || opcode === 0x44) reader.offset += opcode === 0x43 ? 4 : 8;
  else if (opcode === Opcode.CallIndirect || within(0x28, 0x3e)) numbers = 2;
  else if (ONE_IMMEDIATE.has(opcode) || within(0x20, 0x24) || within(0x3f, 0x42)) numbers = 1;
  else if (opcode > 0xc4) throw new Error(`The wasm has an unknown opcode at byte ${start}`);
  const index = numbers > 0 ? reader.number() : 0;
  for (; numbers > 1; numbers--) reader.number();
  return { opcode, index, start, end: reader.offset };
}

const ONE_IMMEDIATE: Set<number> = new Set([
  Opcode.Block,
  Opcode.Loop,
  Opcode.If,
  Opcode.Branch,
  Opcode.BranchIf,
  Opcode.Call,
]);

/** memory.init, data.drop, memory.copy and memory.fill. */
const BULK_IMMEDIATES: Record<number, number> = { 8: 2, 9: 1, 10: 2, 11: 1 };
