import {
  BinaryExpression,
  CommaExpression,
  ForStatement,
  operatorTokenToString,
  UnaryExpression,
  type Expression,
  type Statement,
} from "assemblyscript";

/** Whether a statement is a `for` loop that steps a counter towards a bound. */
export function isCountedLoop(statement: Statement): boolean {
  return (
    statement instanceof ForStatement &&
    uses(statement.condition, ["<", "<=", ">", ">="]) &&
    uses(statement.incrementor, ["++", "--", "+=", "-="])
  );
}

function uses(expression: Expression | null, operators: string[]): boolean {
  if (expression instanceof CommaExpression) {
    return expression.expressions.some((part) => uses(part, operators));
  }
  const isOperation =
    expression instanceof BinaryExpression || expression instanceof UnaryExpression;
  return isOperation && operators.includes(operatorTokenToString(expression.operator));
}
