import binaryen from "assemblyscript/binaryen";
import { Fault } from "../../../assembly/interface/faults";
import { LOOP_FUEL, MAX_CALL_DEPTH } from "../../../assembly/interface/game";
import { CELLS_PER_CALL } from "./frame-size";
import { BUILTINS } from "./sources";

type Expression = binaryen.ExpressionRef;

const FUEL = "~fuel";
const DEPTH = "~depth";
const BURN = "~burn";
const { i32, none } = binaryen;

/**
 * The code that stops a runaway game on every host alike. It goes in before the optimiser runs, so
 * a game meets its limits at the same point however much it was optimised.
 */
export class Guards {
  constructor(private readonly module: binaryen.Module) {
    for (const name of [FUEL, DEPTH]) module.addGlobal(name, i32, true, module.i32.const(0));
    const empty = module.if(module.i32.eqz(this.get(FUEL)), this.stop(Fault.EndlessLoop));
    module.addFunction(BURN, none, none, [], module.block(null, [this.add(FUEL, -1), empty]));
  }

  stop(fault: Fault): Expression {
    const { module } = this;
    const call = module.call(`${BUILTINS}/stop`, [module.i32.const(fault)], none);
    return module.block(null, [call, module.unreachable()], binaryen.unreachable);
  }

  /**
   * A branch back to the start of a loop, which burns fuel. In the quick form the test for fuel is
   * the branch itself; the other takes three more instructions and a third of the bytes.
   */
  repeat(label: string, condition: Expression = 0, quick: boolean = true): Expression {
    const { module } = this;
    const steps = quick
      ? [this.add(FUEL, -1), module.br(label, this.get(FUEL)), this.stop(Fault.EndlessLoop)]
      : [module.call(BURN, [], none), module.br(label)];
    const branch = module.block(null, steps, binaryen.unreachable);
    return condition ? module.if(condition, branch) : branch;
  }

  /** Makes each call of a function burn fuel and take `cells` of the stack. */
  limitDepth(name: string, cells: number): binaryen.FunctionRef {
    const { module } = this;
    const { params, results, vars, body } = binaryen.getFunctionInfo(module.getFunction(name));
    const inner = module.addFunction(`${name}~body`, params, results, vars, body);
    module.removeFunction(name);
    const tooDeep = module.i32.lt_s(this.get(DEPTH), module.i32.const(0));
    const enter = [
      this.add(DEPTH, -cells),
      module.if(tooDeep, this.stop(Fault.TooDeep)),
      module.call(BURN, [], none),
    ];
    this.wrap(name, `${name}~body`, enter, [this.add(DEPTH, cells)]);
    return inner;
  }

  /** Gives each call from the host its own fuel and depth, and has `boot` run some code first. */
  refillInExports(beforeBoot: Expression[]): void {
    const { module } = this;
    const exports = Array.from({ length: module.getNumExports() }, (_, index) =>
      binaryen.getExportInfo(module.getExportByIndex(index)),
    );
    for (const { kind, name, value } of exports) {
      if (kind !== binaryen.ExternalFunction) continue;
      const refill = [
        module.global.set(FUEL, module.i32.const(LOOP_FUEL + 1)),
        module.global.set(DEPTH, module.i32.const(MAX_CALL_DEPTH * CELLS_PER_CALL)),
      ];
      this.wrap(
        `~export/${name}`,
        value,
        name === "boot" ? [...refill, ...beforeBoot] : refill,
        [],
      );
      module.removeExport(name);
      module.addFunctionExport(`~export/${name}`, name);
    }
  }

  /** Makes the allocator stop the game where it would ask for more memory. */
  forbidGrowth(): void {
    const name = "~lib/rt/tlsf/growMemory";
    const { params } = binaryen.getFunctionInfo(this.module.getFunction(name));
    this.module.removeFunction(name);
    this.module.addFunction(name, params, none, [], this.stop(Fault.OutOfMemory));
  }

  private wrap(name: string, target: string, before: Expression[], after: Expression[]): void {
    const { module } = this;
    const { params, results } = binaryen.getFunctionInfo(module.getFunction(target));
    const args = binaryen.expandType(params).map((type, index) => module.local.get(index, type));
    const call = module.call(target, args, results);
    const kept = args.length;
    const body =
      results === none
        ? [...before, call, ...after]
        : [...before, module.local.set(kept, call), ...after, module.local.get(kept, results)];
    const vars = results === none ? [] : [results];
    module.addFunction(name, params, results, vars, module.block(null, body, results));
  }

  private get(global: string): Expression {
    return this.module.global.get(global, i32);
  }

  private add(global: string, amount: number): Expression {
    const { module } = this;
    return module.global.set(global, module.i32.add(this.get(global), module.i32.const(amount)));
  }
}
