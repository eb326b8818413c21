/** A place in the game's own source. */
export interface SourceLocation {
  /** Relative to the project's folder. */
  file: string;
  line: number;
  column: number;
}

export interface FieldLayout {
  name: string;
  offset: number;
  /** A number type ("u8", "i32", "f32", "bool", …; an enum is "i32"), or a class's name. */
  type: string;
  /** Whether the field holds the address of an object, whose runtime id is the u32 8 bytes before. */
  reference: boolean;
}

export interface ClassLayout {
  name: string;
  /** The runtime id of the class that it extends. */
  base?: number;
  /** Its own fields, without those of the base. */
  fields: FieldLayout[];
}

export interface FunctionInfo {
  name: string;
  /** The offset in the wasm where its code ends. */
  end: number;
  /** The wasm offsets where code from the game's own source starts, ascending. */
  lines: { offset: number; location: SourceLocation }[];
}

/** What a build knows about its wasm and the cart does not hold. Plain data, fit for JSON. */
export interface DebugInfo {
  /** False once the optimiser has merged functions: a location is then only near the truth. */
  exact: boolean;
  /** In the order of the wasm's function bodies. */
  functions: FunctionInfo[];
  /** By runtime id. */
  classes: Record<number, ClassLayout>;
  /** The members of the game's `enum ClassID`. */
  classIds: Record<string, number>;
  /** The first byte of memory that static data leaves to the heap. */
  heapBase: number;
}

/** The innermost place in the game's own source, among a call stack's wasm offsets. */
export function locate(debug: DebugInfo, stack: number[]): SourceLocation | undefined {
  for (const offset of stack) {
    const lines = debug.functions.find(({ end }) => offset < end)?.lines;
    const line = lines?.findLast((candidate) => candidate.offset <= offset);
    if (line) return line.location;
  }
  return undefined;
}
