import * as assemblyscript from "assemblyscript";
import asc, { type APIOptions } from "assemblyscript/asc";
import { resolve } from "node:path";
import type { ReadInput } from "./cache";
import { CompileError, type Problem } from "./compile-error";

/** One run of asc. */
export interface CompileJob {
  args: string[];
  baseDir: string;
  read: ReadInput;
  /** The file to name in a message, for a path as the compiler spells it. */
  locate(path: string): string;
  transforms?: object[];
}

/** Runs asc in this process, which keeps it warm for the next time, and returns the wasm. */
export async function runCompiler(job: CompileJob): Promise<Uint8Array> {
  const problems = new Map<string, Problem>();
  let wasm: Uint8Array | undefined;
  const { error } = await asc.main([...job.args, "--baseDir", job.baseDir, "-o", "module.wasm"], {
    readFile: (name, dir) => job.read(resolve(dir, name)),
    writeFile: (name, contents) => {
      if (name.endsWith(".wasm")) wasm = contents as Uint8Array;
    },
    reportDiagnostic: (diagnostic) => {
      const message = diagnostic as unknown as assemblyscript.DiagnosticMessage;
      if (!assemblyscript.isError(message)) return;
      const problem = toProblem(message, job);
      problems.set(JSON.stringify(problem), problem);
    },
    transforms: job.transforms as APIOptions["transforms"],
  });
  if (problems.size > 0) throw new CompileError([...problems.values()]);
  if (error || !wasm) throw error;
  return wasm;
}

function toProblem({ message, range }: assemblyscript.DiagnosticMessage, job: CompileJob): Problem {
  if (!range) return { message };
  const { source, start } = range;
  const line = source.lineAt(start);
  const excerpt = source.text.split(/\r?\n/)[line - 1];
  return {
    message,
    file: job.locate(source.normalizedPath),
    line,
    column: source.columnAt(),
    excerpt,
  };
}
