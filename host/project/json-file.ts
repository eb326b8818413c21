import { printParseErrorCode, visit } from "jsonc-parser";
import type { z } from "zod";
import { suggestName } from "./near-miss";
import { fileError, readUserText } from "./user-file";

/** How deep the brackets of a JSON file, or the elements of an XML file, may nest. */
export const MAX_NESTING: number = 100;
/** How many lists and objects, or elements, one file may hold. */
export const MAX_NODES: number = 1_000_000;

/**
 * Reads a JSON file that people type, and checks it against a schema. A failure is a UserError that
 * names the line or the setting; with `z.strictObject`, a misspelt key gets a suggestion.
 */
export async function readJsonFile<T>(file: string, schema: z.ZodType<T>): Promise<T> {
  const text = readUserText(file);
  const value = parseJson(text, file);
  checkSyntax(text, file);
  return unwrap(() => schema.safeParse(value, { error: describeIssue }), file);
}

/** `JSON.parse`, with a limit on nesting and errors that name the line. */
export function parseJson(text: string, file: string): unknown {
  if (text.trim() === "") throw fileError(file, "the file is empty. It should hold JSON.");
  checkSize(text, file);
  try {
    return JSON.parse(text);
  } catch (error) {
    checkSyntax(text, file);
    throw fileError(file, `this is not valid JSON: ${(error as Error).message}.`);
  }
}

/** Checks a file that an editor wrote against a schema, and reports the first mismatch. */
export function validate<T>(value: unknown, schema: z.ZodType<T>, file: string): T {
  // Collecting a million mismatches would take minutes.
  const options = { error: describeIssue, abortEarly: true };
  return unwrap(() => schema.safeParse(value, options), file);
}

function unwrap<T>(check: () => z.ZodSafeParseResult<T>, file: string): T {
  let result;
  try {
    result = check();
  } catch (error) {
    // The validator overflows the stack when it gathers some hundred thousand mismatches.
    if (!(error instanceof RangeError)) throw error;
    throw fileError(file, "it has too many wrong values to list. Is it the right file?");
  }
  if (result.success) return result.data;
  const { path, message } = mostTelling(result.error.issues);
  const place = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`));
  const where = place.length > 0 ? `"${place.join("").replace(/^\./, "")}": ` : "";
  throw fileError(file, where + message + (/[.?]$/.test(message) ? "" : "."));
}

function checkSize(text: string, file: string): void {
  let [depth, nodes, quoted] = [0, 0, false];
  for (let at = 0; at < text.length && depth <= MAX_NESTING && nodes <= MAX_NODES; at++) {
    const letter = text[at];
    if (letter === '"') quoted = !quoted;
    else if (quoted) at += letter === "\\" ? 1 : 0;
    else if (letter === "]" || letter === "}") depth = Math.max(depth - 1, 0);
    else if (letter === "[" || letter === "{") {
      depth++;
      nodes++;
    }
  }
  if (depth > MAX_NESTING) {
    throw fileError(file, `brackets nest deeper than the limit of ${MAX_NESTING}. Flatten them.`);
  }
  if (nodes > MAX_NODES) {
    throw fileError(file, `it has over the limit of ${MAX_NODES} lists and objects. Split it.`);
  }
}

const SYNTAX_ADVICE: Record<string, string> = {
  InvalidCommentToken: "JSON has no comments. Remove this one",
  InvalidEscapeCharacter: "a backslash starts an escape in JSON. Write paths with / instead",
  InvalidUnicode: "a backslash starts an escape in JSON. Write paths with / instead",
  InvalidSymbol: 'this is not valid JSON. Put names and text in straight double quotes (")',
  PropertyNameExpected: "a name in double quotes should come here. Is there a comma too many?",
  ValueExpected: "a value should come here. Is there a comma too many?",
  CommaExpected: "a comma is missing before this. Add it",
};

/** Finds the line of a syntax error, and keys given twice, of which `JSON.parse` would lose one. */
function checkSyntax(text: string, file: string): void {
  const open: Set<string>[] = [];
  const fail = (line: number, problem: string): never => {
    throw fileError(file, `line ${line + 1}: ${problem}${problem.endsWith("?") ? "" : "."}`);
  };
  visit(
    text,
    {
      onObjectBegin: () => void open.push(new Set()),
      onObjectEnd: () => void open.pop(),
      onObjectProperty: (key, _offset, _length, line) => {
        if (open.at(-1)!.has(key)) fail(line, `"${key}" is given twice. Remove or rename one`);
        open.at(-1)!.add(key);
      },
      onError: (code, _offset, _length, line) => {
        const name = printParseErrorCode(code);
        const words = name.replace(/\B[A-Z]/g, " $&").toLowerCase();
        fail(line, SYNTAX_ADVICE[name] ?? `this is not valid JSON (${words})`);
      },
    },
    { disallowComments: true },
  );
}

function describeIssue(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "unrecognized_keys") {
    const known = Object.keys((issue.inst as z.ZodObject).shape);
    return `unknown setting "${issue.keys[0]}". ${suggestName(issue.keys[0], known)}`;
  }
  if (issue.input === undefined) return "this is missing. Add it";
  const given = JSON.stringify(issue.input).slice(0, 60);
  if (issue.code === "invalid_value") {
    return `${given} is not allowed. ${suggestName(given.replaceAll('"', ""), issue.values.map(String))}`;
  }
  if (issue.code === "invalid_type") {
    const expected = { int: "whole number", record: "object" }[issue.expected as string];
    const kind = expected ?? issue.expected;
    return `this must be ${/^[aeiou]/.test(kind) ? "an" : "a"} ${kind}, not ${given}`;
  }
  if (issue.code === "too_small" || issue.code === "too_big") {
    const bound =
      issue.code === "too_small" ? `at least ${issue.minimum}` : `at most ${issue.maximum}`;
    const isNumber = typeof issue.input === "number";
    if (isNumber && !issue.inclusive) return undefined;
    return isNumber ? `this must be ${bound}, not ${given}` : `its length must be ${bound}`;
  }
  return undefined;
}

/** A misspelt key also makes the right one missing, so it comes first. */
function mostTelling(issues: z.core.$ZodIssue[]): { path: PropertyKey[]; message: string } {
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  if (issue.code === "invalid_key") return { path: issue.path, message: issue.issues[0].message };
  if (issue.code !== "invalid_union" || issue.errors.length === 0) return issue;
  const ofRightType = issue.errors.filter(
    ([first]) => first.code !== "invalid_type" || first.path.length > 0,
  );
  const inner = mostTelling(ofRightType[0] ?? issue.errors[0]);
  return { path: [...issue.path, ...inner.path], message: inner.message };
}
