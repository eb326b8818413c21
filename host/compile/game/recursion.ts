import binaryen from "assemblyscript/binaryen";
import { Opcode, readInstructions, readStructure } from "../../wasm/structure";

/** For each function, those that it may call. */
export type CallGraph = Map<string, Set<string>>;

/** The module's functions that have a body, in the order of the binary. */
export function functionNames(module: binaryen.Module): string[] {
  return Array.from({ length: module.getNumFunctions() }, (_, index) =>
    binaryen.getFunctionInfo(module.getFunctionByIndex(index)),
  )
    .filter(({ body }) => body !== 0)
    .map(({ name }) => name);
}

/** An indirect call may reach every function of its type that is used as a value. */
export function readCallGraph(module: binaryen.Module): CallGraph {
  const wasm = module.emitBinary();
  const { imports, bodies, table } = readStructure(wasm);
  const names = functionNames(module);
  const calleesOf = (opcode: number, index: number): number[] => {
    if (opcode === Opcode.Call) return [index];
    if (opcode !== Opcode.CallIndirect) return [];
    return table.filter((callee) => bodies[callee - imports.length]?.type === index);
  };
  return new Map(
    bodies.map((body, caller) => {
      const callees = readInstructions(wasm, body)
        .flatMap(({ opcode, index }) => calleesOf(opcode, index))
        .filter((callee) => callee >= imports.length);
      return [names[caller], new Set(callees.map((callee) => names[callee - imports.length]))];
    }),
  );
}

/**
 * Picks functions so that every cycle of calls passes through one, each with the length of its
 * shortest cycle. The game's own come first: the engine's, such as `move`, are called far more.
 */
export function breakCycles(graph: CallGraph): Map<string, number> {
  const remaining = new Map(graph);
  const picked = new Map<string, number>();
  const names = [...graph.keys()].sort();
  const isPreferred = (name: string): boolean => !name.startsWith("~") && !isStub(name);
  for (const name of [...names.filter(isPreferred), ...names.filter((n) => !isPreferred(n))]) {
    const frames = shortestCycle(remaining, name);
    if (frames === 0) continue;
    picked.set(name, frames);
    remaining.delete(name);
  }
  return picked;
}

/** The compiler's own helpers, for overridden methods and optional arguments. */
function isStub(name: string): boolean {
  return /@(override|varargs)$/.test(name);
}

/** Counts the functions on the shortest way from `start` back to itself; 0 if there is none. */
function shortestCycle(graph: CallGraph, start: string): number {
  // A Map's iterator also visits what is added on the way, which makes this a breadth-first search.
  const frames = new Map([[start, 1]]);
  for (const [caller, count] of frames) {
    for (const callee of graph.get(caller) ?? []) {
      if (callee === start) return count;
      if (!frames.has(callee)) frames.set(callee, isStub(callee) ? count : count + 1);
    }
  }
  return 0;
}
