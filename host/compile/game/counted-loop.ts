import {
  BinaryExpression,
  DoStatement,
  ForStatement,
  operatorTokenToString,
  ParenthesizedExpression,
  UnaryExpression,
  type Expression,
  type Statement,
} from "assemblyscript";

const COMPARISONS = ["<", "<=", ">", ">="];
const STEPS = ["++", "--", "+=", "-="];

/**
 * Whether a loop steps towards a bound: a `for` with a comparison and a step, or the quicker
 * `do { … } while ((at += 4) < end)`.
 */
export function isCountedLoop(statement: Statement): boolean {
  if (statement instanceof ForStatement) {
    return uses(statement.condition, COMPARISONS) && statement.incrementor !== null;
  }
  if (!(statement instanceof DoStatement)) return false;
  const { condition } = statement;
  const compares = condition instanceof BinaryExpression && uses(condition, COMPARISONS);
  return compares && uses(condition.left, STEPS);
}

function uses(expression: Expression | null, operators: string[]): boolean {
  if (expression instanceof ParenthesizedExpression) return uses(expression.expression, operators);
  const isOperation =
    expression instanceof BinaryExpression || expression instanceof UnaryExpression;
  return isOperation && operators.includes(operatorTokenToString(expression.operator));
}
