import { execFile, type ExecFileOptions } from "node:child_process";
import { join } from "node:path";
import { PACKAGE_DIR } from "../../host/paths";

export const CLI: string = join(PACKAGE_DIR, "host/cli/spritelet.js");

export interface Outcome {
  code: number;
  stdout: string;
  stderr: string;
}

/** Runs a program to its end. Failing is an outcome; being missing is an error. */
export function runProgram(
  program: string,
  args: string[],
  options: ExecFileOptions = {},
): Promise<Outcome> {
  return new Promise((resolve, reject) => {
    execFile(program, args, { ...options, encoding: "utf8" }, (error, stdout, stderr) => {
      const code = error ? error.code : 0;
      if (typeof code === "number") resolve({ code, stdout, stderr });
      else reject(error);
    });
  });
}

/** Runs `spritelet` as a user would. */
export function runCli(args: string[], options: ExecFileOptions = {}): Promise<Outcome> {
  return runProgram(process.execPath, [CLI, ...args], options);
}
