// The compiler works `a && b` and `a || b` out as values, and then tests the value. Branching on each
// part takes fewer instructions and fewer bytes.

import binaryen from "assemblyscript/binaryen";

type Expression = binaryen.ExpressionRef;

export class Branches {
  private labels: number = 0;

  constructor(private readonly module: binaryen.Module) {}

  /** An `if` statement. Gives nothing for an `if` that has a value or a simple condition. */
  statement(
    condition: Expression,
    ifTrue: Expression,
    ifFalse: Expression,
  ): Expression | undefined {
    const hasValue = (arm: Expression): boolean =>
      arm !== 0 && ![binaryen.none, binaryen.unreachable].includes(binaryen.getExpressionType(arm));
    if (hasValue(ifTrue) || hasValue(ifFalse) || !isCompound(condition)) return undefined;
    const { module } = this;
    const [skip, end] = [this.label(), this.label()];
    const steps = [this.branch(condition, false, skip), ifTrue];
    if (!ifFalse) return module.block(skip, steps);
    const first = module.block(skip, [...steps, module.br(end)]);
    const leaves = [ifTrue, ifFalse].every(
      (arm) => binaryen.getExpressionType(arm) === binaryen.unreachable,
    );
    return leaves
      ? module.block(null, [module.block(skip, steps), ifFalse], binaryen.unreachable)
      : module.block(end, [first, ifFalse]);
  }

  /** Goes to `label` if the condition is `when`. */
  private branch(condition: Expression, when: boolean, label: string): Expression {
    const { module } = this;
    const negated = operandOfNot(condition);
    if (negated) return this.branch(negated, !when, label);
    const chain = chainOf(condition);
    if (!chain) return module.br(label, when ? condition : module.i32.eqz(condition));
    const { left, right, settledBy } = chain;
    const past = this.label();
    return module.block(past, [
      this.branch(left, settledBy, settledBy === when ? label : past),
      this.branch(right, when, label),
    ]);
  }

  private label(): string {
    return `branch|${this.labels++}`;
  }
}

/** `left && right`, which a false left settles, or `left || right`, which a true one does. */
interface Chain {
  left: Expression;
  right: Expression;
  settledBy: boolean;
}

function isCompound(condition: Expression): boolean {
  const negated = operandOfNot(condition);
  return negated ? isCompound(negated) : chainOf(condition) !== undefined;
}

function chainOf(condition: Expression): Chain | undefined {
  if (binaryen.getExpressionId(condition) !== binaryen.IfId) return undefined;
  const info = binaryen.getExpressionInfo(condition) as binaryen.IfInfo;
  const { condition: left, ifTrue, ifFalse } = info;
  if (constantOf(ifFalse) === 0) return { left, right: ifTrue, settledBy: false };
  return constantOf(ifTrue) === 1 ? { left, right: ifFalse, settledBy: true } : undefined;
}

function operandOfNot(condition: Expression): Expression | undefined {
  if (binaryen.getExpressionId(condition) !== binaryen.UnaryId) return undefined;
  const { op, value } = binaryen.getExpressionInfo(condition) as binaryen.UnaryInfo;
  return op === binaryen.EqZInt32 ? value : undefined;
}

/** The value of an expression that is a constant. */
export function constantOf(value: Expression): unknown {
  if (binaryen.getExpressionId(value) !== binaryen.ConstId) return undefined;
  return (binaryen.getExpressionInfo(value) as binaryen.ConstInfo).value;
}
