import type { Program } from "assemblyscript";
import binaryen from "assemblyscript/binaryen";
import type { Project } from "../../project/project";
import { fileError } from "../../project/user-file";
import type { DebugInfo } from "../../runtime/debug-info";
import { GLOBAL_EXPORT_PREFIX } from "../../runtime/snapshot";
import type { ReadInput } from "../cache";
import { CompileError } from "../compile-error";
import { problemAt, throwErrors } from "./problems";
import { describeClasses, describeFunctions } from "./describe-module";
import { GameCompiler } from "./game-compiler";
import { optimize } from "./optimize";
import { parseGame } from "./program";
import { functionNames } from "./recursion";
import type { GameSources } from "./sources";

export interface CompileOptions {
  /** Adds the exports that the simulator inspects and rewinds a game with. */
  workbench?: boolean;
  /** Skips the optimiser. The game gives the same frames and faults, in more instructions. */
  draft?: boolean;
}

export interface CompiledGame {
  wasm: Uint8Array;
  debug: Omit<DebugInfo, "classIds">;
}

const PAGE_BYTES = 65536;
/** The allocator's own tables, and a little to allocate. */
const MIN_HEAP_BYTES = 2048;

/** Compiles a game's code, with the engine and the guards, in this process. */
export function compileGame(
  project: Project,
  { workbench = false, draft = false }: CompileOptions,
  read: ReadInput,
): CompiledGame {
  const { program, sources } = parseGame(project, workbench, read);
  const compiler = new GameCompiler(program);
  const module = compiler.output;
  try {
    runCompiler(compiler, sources);
    const { heapBase } = compiler;
    checkStaticData(project, heapBase);
    throwErrors(program.diagnostics, sources.locate);
    if (draft) module.runPasses(["remove-unused-module-elements"]);
    else optimize(module);
    // Last, so that the optimiser treats the globals as it does in a cart.
    if (workbench) exportMutableGlobals(module);
    return emit(module, program, { exact: draft, heapBase });
  } finally {
    module.dispose();
  }
}

function runCompiler(compiler: GameCompiler, sources: GameSources): void {
  try {
    compiler.compileGame();
  } catch (error) {
    throwErrors(compiler.diagnostics, sources.locate);
    if (!compiler.gameRange || process.env.SPRITELET_DEBUG) throw error;
    const message = "The AssemblyScript compiler crashed on this statement. Write it another way.";
    throw new CompileError([problemAt(message, compiler.gameRange, sources.locate)]);
  }
}

function checkStaticData({ settingsFile, settings }: Project, heapBase: number): void {
  const pages = Math.ceil((heapBase + MIN_HEAP_BYTES) / PAGE_BYTES);
  if (pages <= settings.memoryPages) return;
  throw fileError(
    settingsFile,
    `the game's texts and tables take ${heapBase} bytes, which leaves no memory to run in. Make them smaller, or raise "memoryPages" to ${pages}.`,
  );
}

function exportMutableGlobals(module: binaryen.Module): void {
  for (let index = 0; index < module.getNumGlobals(); index++) {
    const { name, mutable } = binaryen.getGlobalInfo(module.getGlobalByIndex(index));
    // The loader would turn a name with "." or "#" into nested objects.
    if (mutable) module.addGlobalExport(name, GLOBAL_EXPORT_PREFIX + name.replace(/[.#]/g, ":"));
  }
}

function emit(
  module: binaryen.Module,
  program: Program,
  facts: Pick<DebugInfo, "exact" | "heapBase">,
): CompiledGame {
  binaryen.setDebugInfo(false);
  // Asking for a source map only appends a section with its address, which the cart does without.
  const wasm = module.emitBinary();
  const { sourceMap } = module.emitBinary("game.wasm.map");
  const functions = describeFunctions(wasm, functionNames(module), sourceMap!);
  return { wasm, debug: { ...facts, functions, classes: describeClasses(program) } };
}
