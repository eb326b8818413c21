import { isError, type DiagnosticMessage, type Range } from "assemblyscript";
import { CompileError, type Problem } from "../compile-error";

/** Gives the file to name in a message, for a path as the compiler spells it. */
export type Locate = (path: string) => string;

/** A problem at a place in the source. */
export function problemAt(message: string, range: Range | null, locate: Locate): Problem {
  if (!range) return { message };
  const { source, start } = range;
  const line = source.lineAt(start);
  const column = source.columnAt();
  const excerpt = source.text.split(/\r?\n/)[line - 1];
  return { message, file: locate(source.normalizedPath), line, column, excerpt };
}

/** Throws a CompileError if there are errors among the compiler's messages. */
export function throwErrors(diagnostics: DiagnosticMessage[], locate: Locate): void {
  const problems = diagnostics
    .filter(isError)
    .map(({ message, range }) => problemAt(message, range, locate));
  const distinct = new Map(problems.map((problem) => [JSON.stringify(problem), problem]));
  if (distinct.size > 0) throw new CompileError([...distinct.values()]);
}
