import {
  BinaryExpression,
  EnumDeclaration,
  IdentifierExpression,
  IntegerLiteralExpression,
  operatorTokenToString,
  ParenthesizedExpression,
  Parser,
  type Expression,
  type Node,
} from "assemblyscript";
import { CompileError } from "../compile-error";
import { problemAt, throwErrors } from "./problems";
import { LIBRARY, type GameSources } from "./sources";

const MAX_CLASS_ID = 0xffff;

/** Reads the game's `enum ClassID`, which the maps need before the game can be compiled. */
export function readClassIds(sources: GameSources, generated: string): Map<string, number> {
  const parser = new Parser();
  sources.parse(parser, sources.main);
  sources.parseImports(parser, (module) => !module.startsWith(LIBRARY) && module !== generated);
  throwErrors(parser.diagnostics, sources.locate);
  const refuse = (message: string, node: Node): CompileError =>
    new CompileError([problemAt(message, node.range, sources.locate)]);

  const [declaration, second] = parser.sources
    .flatMap((source) => source.statements)
    .filter((statement) => statement instanceof EnumDeclaration)
    .filter(({ name }) => name.text === "ClassID");
  if (second) throw refuse("The game has a second enum ClassID. Merge the two.", second.name);

  const ids = new Map<string, number>();
  let next = 0;
  for (const { name, initializer } of declaration?.values ?? []) {
    const id = initializer ? evaluate(initializer, ids) : next;
    if (!(id >= 0 && id <= MAX_CLASS_ID)) {
      throw refuse(`Write this ClassID as a plain number, of at most ${MAX_CLASS_ID}.`, name);
    }
    ids.set(name.text, id);
    next = id + 1;
  }
  return ids;
}

const OPERATORS: Partial<Record<string, (left: number, right: number) => number>> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "<<": (left, right) => left << right,
  "|": (left, right) => left | right,
};

/** The value of numbers and earlier members joined by OPERATORS; NaN for anything else. */
function evaluate(expression: Expression, earlier: Map<string, number>): number {
  if (expression instanceof IntegerLiteralExpression) return Number(expression.value.toString());
  if (expression instanceof IdentifierExpression) return earlier.get(expression.text) ?? NaN;
  if (expression instanceof ParenthesizedExpression)
    return evaluate(expression.expression, earlier);
  if (!(expression instanceof BinaryExpression)) return NaN;
  const [left, right] = [evaluate(expression.left, earlier), evaluate(expression.right, earlier)];
  const apply = OPERATORS[operatorTokenToString(expression.operator)];
  return apply && !Number.isNaN(left + right) ? apply(left, right) : NaN;
}
