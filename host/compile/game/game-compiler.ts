import * as as from "assemblyscript";
import binaryen from "assemblyscript/binaryen";
import { Fault } from "../../../assembly/interface/faults";
import { CompactCompiler } from "./compact-compiler";
import { isCountedLoop } from "./counted-loop";
import { CELLS_PER_CALL, frameSizes } from "./frame-size";
import { Guards } from "./guards";
import { refuseMisnamedMethods } from "./misnamed-methods";
import { blame } from "./problems";
import { breakCycles, readCallGraph } from "./recursion";
import { BUILTINS, ENGINE, isGameSource } from "./sources";

/** The standard library's common errors, by the name of their text. A number takes no memory. */
const LIBRARY_FAULTS: Map<string, Fault> = new Map([
  ["E_INDEXOUTOFRANGE", Fault.IndexOutOfRange],
  ["E_INVALIDLENGTH", Fault.InvalidLength],
  ["E_EMPTYARRAY", Fault.EmptyArray],
  ["E_HOLEYARRAY", Fault.NullValue],
  ["E_KEYNOTFOUND", Fault.KeyNotFound],
  ["E_ALLOCATION_TOO_LARGE", Fault.OutOfMemory],
]);

/** How the compiler names the start of a loop. */
const LOOP_LABEL = /^(for-loop|while-continue|do-loop)\|/;

const HOST_IMPORTS = `${ENGINE}assembly/interface/spritelet/`;

/** The AssemblyScript compiler, with a cart's guards and with faults in place of abort texts. */
export class GameCompiler extends CompactCompiler {
  /** The innermost of the game's own statements that is being compiled. */
  gameRange: as.Range | null = null;
  private readonly guards: Guards = new Guards(this.output);
  private statement: as.Statement | undefined;
  /** The fault of the run-time check that is being compiled. */
  private checkFault: Fault | undefined;

  /** Compiles the program into `output`. Errors are left in `diagnostics`. */
  compileGame(): void {
    const { module, program } = this;
    const branch = module.br.bind(module);
    module.br = (label, condition, value) =>
      this.burnsFuel(label!)
        ? this.guards.repeat(label!, condition, isGameSource(this.statement!.range.source))
        : branch(label, condition, value);
    program.initialize();
    this.compileFunction(program.requireFunction(`${BUILTINS}/stop`));
    this.compile();
    if (!this.diagnostics.some(as.isError)) refuseMisnamedMethods(program);
    if (this.diagnostics.some(as.isError)) return;

    this.guards.forbidGrowth();
    const graph = readCallGraph(this.output);
    const cellsOf = frameSizes(this.output, graph);
    const costs = [...breakCycles(graph)].map(([name, frames]): [string, number] => [
      name,
      (frames - 1) * CELLS_PER_CALL + Math.max(CELLS_PER_CALL, cellsOf(name)),
    ]);
    for (const [name, cells] of costs) {
      const moved = this.guards.limitDepth(name, cells);
      const instance = program.instancesByName.get(name);
      if (instance instanceof as.Function) instance.addDebugInfo(module, moved);
    }
    this.guards.refillInExports(this.prelude);
  }

  override compileStatement(statement: as.Statement): as.ExpressionRef {
    const outer = [this.statement, this.gameRange] as const;
    this.statement = statement;
    const isOwn = isGameSource(statement.range.source);
    if (isOwn) this.gameRange = statement.range;
    const earlierDiagnostics = this.diagnostics.length;
    const result = super.compileStatement(statement);
    if (isOwn) blame(statement.range, this.diagnostics.slice(earlierDiagnostics));
    [this.statement, this.gameRange] = outer;
    return result;
  }

  /** Leaves out all but the game's own lines: those are what a fault should point at. */
  override addDebugLocation(expression: as.ExpressionRef, range: as.Range): void {
    if (isGameSource(range.source)) super.addDebugLocation(expression, range);
  }

  override makeCallDirect(...call: Parameters<as.Compiler["makeCallDirect"]>): as.ExpressionRef {
    const [callee, , node] = call;
    const isImport = !callee.prototype.bodyNode && !callee.signature.thisType;
    if (isImport && !callee.internalName.startsWith(HOST_IMPORTS)) {
      const name = callee.internalName.replace(/^.*\//, "");
      const message = `${name} is not available: a game runs on boards too, where there is no JavaScript. Use the engine's own clock, random numbers and log.`;
      this.error(as.DiagnosticCode.User_defined_0, this.gameRange ?? node.range, message);
    }
    return super.makeCallDirect(...call);
  }

  override makeAbort(message: as.Expression | null, node: as.Node): as.ExpressionRef {
    if (!message) return this.stopAt(Fault.AssertionFailed, node);
    const isLibraryName = message instanceof as.IdentifierExpression && node.range.source.isLibrary;
    const fault = isLibraryName ? LIBRARY_FAULTS.get(message.text) : undefined;
    return fault ? this.stopAt(fault, node) : super.makeAbort(message, node);
  }

  override makeStaticAbort(message: as.ExpressionRef, node: as.Node): as.ExpressionRef {
    if (this.checkFault) return this.stopAt(this.checkFault, node);
    const { module } = this;
    const abort = this.program.abortInstance!;
    this.compileFunction(abort);
    const place = [module.i32(0), module.i32(0), module.i32(0)];
    const call = module.call(abort.internalName, [message, ...place], binaryen.none);
    this.addDebugLocation(call, node.range);
    return module.block(null, [call, module.unreachable()]);
  }

  override makeRuntimeNonNullCheck(
    ...check: Parameters<as.Compiler["makeRuntimeNonNullCheck"]>
  ): as.ExpressionRef {
    return this.makeCheck(Fault.NullValue, () => super.makeRuntimeNonNullCheck(...check));
  }

  override makeRuntimeDowncastCheck(
    ...check: Parameters<as.Compiler["makeRuntimeDowncastCheck"]>
  ): as.ExpressionRef {
    return this.makeCheck(Fault.BadCast, () => super.makeRuntimeDowncastCheck(...check));
  }

  override ensureStaticString(text: string): as.ExpressionRef {
    return this.checkFault ? this.module.i32(0) : super.ensureStaticString(text);
  }

  private makeCheck(fault: Fault, make: () => as.ExpressionRef): as.ExpressionRef {
    this.checkFault = fault;
    const check = make();
    this.checkFault = undefined;
    return check;
  }

  private stopAt(fault: Fault, node: as.Node): as.ExpressionRef {
    const stop = this.guards.stop(fault);
    this.addDebugLocation(stop, node.range);
    return stop;
  }

  /** The counted loops of the engine and other libraries are trusted to end, and burn no fuel. */
  private burnsFuel(label: string): boolean {
    if (!LOOP_LABEL.test(label)) return false;
    const statement = this.statement!;
    return isGameSource(statement.range.source) || !isCountedLoop(statement);
  }
}
