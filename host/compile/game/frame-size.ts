import binaryen from "assemblyscript/binaryen";
import { readInstructions, readStructure } from "../../wasm/structure";
import { functionNames, type CallGraph } from "./recursion";

/**
 * The 32-bit cells of locals and constants that each of MAX_CALL_DEPTH calls can have on a board:
 * its 12 KiB of stack, less the engine's own calls, each frame's header, and its operands.
 */
export const CELLS_PER_CALL: number = 22;

const [I32_CONST, F32_CONST, F64_CONST] = [0x41, 0x43, 0x44];
/** The optimiser folds the library's many temporaries into about this many. */
const LIBRARY_LOCALS = 12;

/**
 * Estimates a function's frame under WAMR, which copies its constants onto the stack beside its
 * locals. The guards go in before the optimiser, so this adds what only the function calls: that
 * will be inlined into it.
 */
export function frameSizes(module: binaryen.Module, graph: CallGraph): (name: string) => number {
  const wasm = module.emitBinary();
  const { bodies } = readStructure(wasm);
  const bodyOf = new Map(functionNames(module).map((name, index) => [name, bodies[index]]));
  const callers = new Map<string, number>();
  for (const callee of [...graph.values()].flatMap((callees) => [...callees])) {
    callers.set(callee, (callers.get(callee) ?? 0) + 1);
  }

  const localsOf = (name: string): number => {
    const { params, vars } = binaryen.getFunctionInfo(module.getFunction(name));
    const types = [...binaryen.expandType(params), ...vars];
    const cells =
      types.length + types.filter((t) => t === binaryen.i64 || t === binaryen.f64).length;
    return name.startsWith("~") ? Math.min(cells, LIBRARY_LOCALS) : cells;
  };

  return (name) => {
    const merged = new Set([name]);
    const constants = new Map<string, number>();
    let inlinedLocals = 0;
    for (const part of merged) {
      for (const callee of graph.get(part)!) if (callers.get(callee) === 1) merged.add(callee);
      if (part !== name) inlinedLocals = Math.max(inlinedLocals, localsOf(part));
      for (const { opcode, start, end } of readInstructions(wasm, bodyOf.get(part)!)) {
        if (opcode < I32_CONST || opcode > F64_CONST) continue;
        const cells = opcode === I32_CONST || opcode === F32_CONST ? 1 : 2;
        constants.set(wasm.subarray(start, end).join(), cells);
      }
    }
    return [...constants.values()].reduce(
      (sum, cells) => sum + cells,
      localsOf(name) + inlinedLocals,
    );
  };
}
