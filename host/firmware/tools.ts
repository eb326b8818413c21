import { execFile, type ExecFileOptions } from "node:child_process";
import { promisify } from "node:util";
import { UserError } from "../user-error";

const INSTALL_ADVICE: Record<string, string> = {
  cargo: 'Install Rust 1.85 or later with rustup, or use "--host native"',
  cmake: 'Install it (Debian: "apt install cmake"), or use "--host native"',
  libclang: 'Install it (Debian: "apt install libclang-dev"), or use "--host native"',
  cc: 'Install a C compiler (Debian: "apt install build-essential")',
  clang: 'Install it (Debian: "apt install clang libclang-rt-dev")',
};

/** The error for a program or library that building the virtual board needs. */
export function missingTool(tool: string): UserError {
  const advice = INSTALL_ADVICE[tool] ?? "Install it";
  return new UserError(`The virtual board needs ${tool}, which is not installed. ${advice}.`);
}

/** Runs a build tool and returns its output. */
export async function runTool(
  tool: string,
  args: string[],
  options: Pick<ExecFileOptions, "env" | "cwd"> = {},
): Promise<string> {
  try {
    return (await promisify(execFile)(tool, args, { ...options, maxBuffer: 64 << 20 })).stdout;
  } catch (error) {
    const { code, stderr } = error as NodeJS.ErrnoException & { stderr: string };
    if (code === "ENOENT") throw missingTool(tool);
    throw new UserError(`The virtual board cannot be built. ${tool} says:\n${stderr.trim()}`);
  }
}
