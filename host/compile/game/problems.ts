import { isError, type DiagnosticMessage, type Range } from "assemblyscript";
import { CompileError, type Problem } from "../compile-error";
import { isGameSource } from "./sources";

/** Where AssemblyScript most often surprises those who know TypeScript. */
const ADVICE: [RegExp, string][] = [
  [/Closures/, "Keep the value in a field or a global, where the function can reach it."],
  [/Exceptions/, "There is no try and catch: a throw stops the game."],
  [
    /^Type '[iuf]\d+' is not assignable to type 'String'/,
    "Write `${number}` or number.toString().",
  ],
  [/Iterators/, "There is no for…of: write for (let i = 0; i < list.length; i++)."],
  [
    /^Type expected/,
    "Fields, parameters and results need types: score: i32 = 0, update(dt: f32): void.",
  ],
  [
    /^Type '\(this: .*' is not assignable to type '\(this: [^,)]*(?:, )?(.*)'/,
    "An override must match the original: ($1.",
  ],
  [
    /does not exist on type '.*generated\/assets\/\w+'/,
    "Its names come from spritelet.json, and generated/assets.ts lists them.",
  ],
  [/^Cannot find name '[A-Z]/, 'Import it, from "spritelet" if it is the engine\'s.'],
  [
    /^Conversion from type 'f64' to 'f32'/,
    "Write <f32>(value), or declare it as f32: number and a bare 1.5 are f64, which boards do in software.",
  ],
  [
    /^Conversion from type 'f\d+' to '([iu]\d+)'/,
    "Write <$1>(value), which drops the fraction. To move an object by fractions of a pixel, call move.",
  ],
  [/^Conversion from type '\w+' to '(\w+)' requires an explicit cast/, "Write <$1>(value)."],
  [
    /^Type '.* \| null' is not assignable|is possibly 'null'/,
    "Put it in a constant, and check that for null.",
  ],
];

const VAGUE = /^This overload signature is not compatible/;
const DETAIL = /^Type '\(this: /;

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
    // The error that follows this one says what differs.
    .filter(
      ({ message }, index, all) => !VAGUE.test(message) || !DETAIL.test(all[index + 1]?.message),
    )
    .map(({ message, range }) => problemAt(explain(message), range, locate));
  const distinct = new Map(problems.map((problem) => [JSON.stringify(problem), problem]));
  if (distinct.size > 0) throw new CompileError([...distinct.values()]);
}

/** Moves errors inside a library, such as in a generic function, to the game's code that led there. */
export function blame(range: Range, diagnostics: DiagnosticMessage[]): void {
  for (const diagnostic of diagnostics) {
    const source = diagnostic.range?.source;
    if (!source || isGameSource(source)) continue;
    const line = source.text.split("\n")[source.lineAt(diagnostic.range!.start) - 1].trim();
    diagnostic.message += ` That is in the library code which this statement uses: ${line}`;
    diagnostic.range = range;
  }
}

function explain(message: string): string {
  const plain = message.replace("User-defined: ", "").replace(/~lib\/[\w/@-]*\/(?=\w+[<'# ])/g, "");
  const [pattern, advice] = ADVICE.find(([pattern]) => pattern.test(plain)) ?? [];
  if (!pattern || !advice) return plain;
  return `${plain.replace(/\.?$/, ".")} ${pattern.exec(plain)![0].replace(pattern, advice)}`;
}
