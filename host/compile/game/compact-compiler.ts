import * as as from "assemblyscript";
import binaryen from "assemblyscript/binaryen";
import { Branches, constantOf } from "./branches";
import { packData } from "./pack-data";
import { BUILTINS_DIR } from "./sources";

const PAGE_BYTES = 65536;
/** What a data segment takes in the wasm beside its content. */
const SEGMENT_BYTES = 7;
const UNPACK = `${BUILTINS_DIR}/memory/unpackData`;

/** The AssemblyScript compiler, spending fewer bytes on zeros: a board keeps the wasm in RAM. */
export class CompactCompiler extends as.Compiler {
  readonly output: binaryen.Module = binaryen.wrapModule(this.module.ref);
  /** What `boot` must do before anything else. */
  protected readonly prelude: binaryen.ExpressionRef[] = [];
  private writtenEarly: Set<as.ClassPrototype> = new Set();

  /** The first byte after the static data, once compiled. */
  get heapBase(): number {
    return Number(this.memoryOffset.toString());
  }

  override compile(): as.Module {
    const { module, program } = this;
    const setMemory = module.setMemory.bind(module);
    module.setMemory = (initial, maximum, segments, ...rest) =>
      setMemory(initial, maximum, this.packSegments(segments, initial * PAGE_BYTES), ...rest);
    const makeIf = module.if.bind(module);
    const branches = new Branches(this.output);
    module.if = (condition, ifTrue, ifFalse = 0) =>
      branches.statement(condition, ifTrue, ifFalse) ?? makeIf(condition, ifTrue, ifFalse);
    this.writtenEarly = classesWrittenEarly(program);
    makeTextsLazy(program);
    this.compileFunction(program.requireFunction(UNPACK));
    return super.compile();
  }

  override makeAllocation(type: as.Class): as.ExpressionRef {
    if (!type.type.isManaged) return super.makeAllocation(type);
    const { module } = this;
    const allocate = this.program.requireFunction(`${BUILTINS_DIR}/memory/allocateZeroed`);
    this.compileFunction(allocate);
    this.currentType = type.type;
    const args = [module.i32(type.nextMemoryOffset), module.i32(type.id)];
    return module.call(allocate.internalName, args, binaryen.i32);
  }

  /** Allocating at `new` spares every constructor up the chain its own test and allocation. */
  override compileInstantiate(
    ...call: Parameters<as.Compiler["compileInstantiate"]>
  ): as.ExpressionRef {
    const [constructor, args, constraints, node] = call;
    const type = constructor.parent as as.Class;
    if (!isAllocatedByNew(type)) return super.compileInstantiate(...call);
    const object = this.compileCallDirect(
      constructor,
      args,
      node,
      this.makeAllocation(type),
      constraints,
    );
    this.currentType = type.type;
    return object;
  }

  override makeConditionalAllocation(type: as.Class, thisIndex: number): as.ExpressionRef {
    return isAllocatedByNew(type)
      ? this.module.nop()
      : super.makeConditionalAllocation(type, thisIndex);
  }

  override makeFieldInitializationInConstructor(
    type: as.Class,
    statements: as.ExpressionRef[] = [],
  ): as.ExpressionRef[] {
    const stores = super.makeFieldInitializationInConstructor(type);
    const isZeroed = type.type.isManaged && !this.writtenEarly.has(type.prototype);
    statements.push(...stores.filter((store) => !(isZeroed && storesZero(store))));
    return statements;
  }

  /** The packed data lies where the heap will be. Tables of large numbers are better off unpacked. */
  private packSegments(segments: as.MemorySegment[], memoryBytes: number): as.MemorySegment[] {
    const { heapBase, module } = this;
    const image = new Uint8Array(heapBase);
    for (const { buffer, offset } of segments) image.set(buffer, Number(offset.toString()));
    const packed = packData(image);
    const end = heapBase + packed.length;
    // Plain segments hold the zero between two letters, and leave out longer runs of zeros.
    const plainBytes = image.filter((byte, index) => byte !== 0 || image[index + 1] > 0).length;
    if (end > memoryBytes || packed.length > plainBytes + SEGMENT_BYTES * segments.length) {
      return segments;
    }
    const args = [module.i32(heapBase), module.i32(end), module.i32(0)];
    this.prelude.push(module.call(UNPACK, args, binaryen.none));
    return [new as.MemorySegment(packed, this.memoryOffset)];
  }
}

/** A global text is otherwise kept for being in an imported file, whether or not it is used. */
function makeTextsLazy(program: as.Program): void {
  for (const element of program.elementsByName.values()) {
    if (
      element instanceof as.Global &&
      element.initializerNode instanceof as.StringLiteralExpression &&
      // A lazy global's type is never checked unless it is used.
      (element.typeNode?.range.toString() ?? "string") === "string"
    ) {
      element.decoratorFlags |= as.DecoratorFlags.Lazy;
    }
  }
}

/** A constructor with a `return` may bring its own memory, as the standard library's do. */
function isAllocatedByNew(type: as.Class): boolean {
  const body = type.prototype.constructorPrototype?.bodyNode;
  return type.type.isManaged && !/\breturn\b/.test(body?.range.toString() ?? "");
}

function storesZero(setterCall: as.ExpressionRef): boolean {
  const value = (binaryen.getExpressionInfo(setterCall) as binaryen.CallInfo).operands?.[1];
  return value !== undefined && Object.is(constantOf(value), 0);
}

/**
 * The classes whose fields may be written before their own initialisers run: by an initialiser that
 * uses `this`, or by a subclass that declares the field again.
 */
function classesWrittenEarly(program: as.Program): Set<as.ClassPrototype> {
  const lineage = (type: as.ClassPrototype | null): as.ClassPrototype[] =>
    type ? [type, ...lineage(type.basePrototype)] : [];
  const writesEarly = (type: as.ClassPrototype): boolean =>
    [...(type.instanceMembers?.values() ?? [])].some(
      (member) =>
        member instanceof as.PropertyPrototype &&
        member.isField &&
        (/\b(this|super)\b/.test(member.initializerNode?.range.toString() ?? "") ||
          lineage(type.basePrototype).some((base) => base.instanceMembers?.has(member.name))),
    );
  const classes = [...program.elementsByName.values()].filter(
    (element) => element instanceof as.ClassPrototype,
  );
  return new Set(classes.filter(writesEarly).flatMap(lineage));
}
