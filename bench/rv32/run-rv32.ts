// Builds C for rv32imac and runs it in QEMU, whose instruction counter is then exact. A program
// includes `firmware/bench/rv32.h`, and prints its counts as lines of numbers.

import { execFile } from "node:child_process";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { cached, digest } from "../../host/compile/cache";
import { type GeneratedFiles, writeGeneratedFiles } from "../../host/firmware/generate";
import { CACHE_DIR, PACKAGE_DIR } from "../../host/paths";
import { UserError } from "../../host/user-error";
import { inTemporaryDir } from "../temporary-dir";

/** Where the C files of benchmarks live. */
export const BENCH_C_DIR: string = join(PACKAGE_DIR, "firmware/bench");

export interface Rv32Program {
  /** Paths of C files. */
  sources: string[];
  /** More files, by name. Those that end in `.c` are compiled. */
  generated?: GeneratedFiles;
  includeDirs?: string[];
  /** After `-O2`, so they can override it. */
  flags?: string[];
}

const INPUT_ADDRESS: string = "0x81000000";
const FLAGS: string[] = [
  ...["-march=rv32imac", "-mabi=ilp32", "-O2", "-ffp-contract=off"],
  ...["--specs=picolibc.specs", "--oslib=semihost", "--crt0=semihost"],
  "-Wl,--defsym=__flash=0x80000000,--defsym=__flash_size=0x1000000",
  "-Wl,--defsym=__ram=0x86000000,--defsym=__ram_size=0x1000000,--defsym=__stack_size=0x20000",
  `-DRV32_INPUT_ADDRESS=${INPUT_ADDRESS}`,
];

/** Returns the program as an ELF file, from the cache if nothing has changed. */
export async function buildForRv32(program: Rv32Program): Promise<Uint8Array> {
  const { sources, generated = {}, flags = [] } = program;
  const includeDirs = [BENCH_C_DIR, ...(program.includeDirs ?? [])];
  const ownSources = Object.keys(generated).filter((name) => name.endsWith(".c"));
  const includes = [".", ...includeDirs].map((dir) => `-I${dir}`);
  const args = [...FLAGS, ...includes, ...sources, ...ownSources, ...flags, "-o", "program.elf"];
  const cacheFile = join(CACHE_DIR, "rv32", digest(args.join()));
  const { value } = await cached(cacheFile, digest(JSON.stringify(generated)), async (read) => {
    sources.forEach(read);
    for (const dir of includeDirs) {
      for (const name of await readdir(dir)) if (name.endsWith(".h")) read(join(dir, name));
    }
    return inTemporaryDir(async (dir) => {
      await writeGeneratedFiles(dir, generated);
      await run("riscv64-unknown-elf-gcc", args, dir);
      return readFile(join(dir, "program.elf"));
    });
  });
  return value;
}

/** Runs a program to its end, and returns the numbers on each line that it printed. */
export function runOnRv32(elf: Uint8Array, input: Uint8Array): Promise<number[][]> {
  return inTemporaryDir(async (dir) => {
    await writeFile(join(dir, "program.elf"), elf);
    await writeFile(join(dir, "input"), input);
    const args = [
      ...["-M", "virt", "-bios", "none", "-icount", "shift=0", "-nodefaults", "-display", "none"],
      ...["-chardev", "file,id=out,path=output", "-semihosting-config", "enable=on,chardev=out"],
      ...["-device", `loader,file=input,addr=${INPUT_ADDRESS},force-raw=on`],
      ...["-kernel", "program.elf"],
    ];
    await run("qemu-system-riscv32", args, dir);
    const lines = (await readFile(join(dir, "output"), "utf8")).split("\n").filter(Boolean);
    return lines.map((line) => line.split(" ").map(Number));
  });
}

async function run(tool: string, args: string[], cwd: string): Promise<void> {
  try {
    await promisify(execFile)(tool, args, { cwd });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    throw new UserError(`Counting instructions needs ${tool}. "npm test" installs it.`);
  }
}
