import { UserError } from "../user-error";

/** One thing that the compiler refused. Lines and columns count from 1. */
export interface Problem {
  message: string;
  file?: string;
  line?: number;
  column?: number;
  /** The text of that line. */
  excerpt?: string;
}

const MAX_SHOWN = 5;

/** Source that does not compile. */
export class CompileError extends UserError {
  constructor(readonly problems: Problem[]) {
    const lines = problems.slice(0, MAX_SHOWN).map(describe);
    if (problems.length > MAX_SHOWN) lines.push(`…and ${problems.length - MAX_SHOWN} more.`);
    super(lines.join("\n"));
  }
}

function describe({ message, file, line, column = 1, excerpt = "" }: Problem): string {
  if (!file) return message;
  const caret = excerpt.slice(0, column - 1).replace(/[^\t]/g, " ") + "^";
  return `${file}:${line}:${column}: ${message}\n  ${excerpt}\n  ${caret}`;
}
