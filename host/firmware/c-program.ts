// Builds the firmware core into a desktop program. Every product is named after all that went into
// it, so it is made once, and processes can share the cache.

import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { basename, dirname, join } from "node:path";
import { digest } from "../compile/cache";
import { CACHE_DIR } from "../paths";
import { CORE_DIR, coreFiles, type GeneratedFiles, writeGeneratedFiles } from "./generate";
import { runTool } from "./tools";

const PRODUCTS_DIR: string = join(CACHE_DIR, "firmware");
const CORE_DIRS: string[] = [CORE_DIR, join(CORE_DIR, "wasm")];

/** A fused multiply and add rounds differently from wasm's two steps. */
const CORE_FLAGS: string[] = ["-std=gnu11", "-ffp-contract=off", "-Wall", "-Wextra", "-Werror"];

/** The core and a port. */
export interface Program {
  compiler: string;
  flags: string[];
  /** The port's own C files, and the engine's if the port does not stand in for one. */
  sources: string[];
  /** A game as C, which only `engine/native.c` sees. */
  game?: GeneratedFiles;
  includeDirs?: string[];
  libraries?: string[];
}

/** The files in a folder that end like this. */
export async function filesIn(dir: string, extension: string): Promise<string[]> {
  const names = (await readdir(dir)).filter((name) => name.endsWith(extension));
  return names.sort().map((name) => join(dir, name));
}

/** Compiles and links what is not in the cache, and returns the executable's path. */
export async function buildProgram(program: Program): Promise<string> {
  const { compiler, flags, libraries = [] } = program;
  const coreDirs = [...CORE_DIRS, await storeSources(await coreFiles())];
  const gameDirs = program.game ? [await storeSources(program.game)] : [];
  const listed = await Promise.all([...gameDirs, ...coreDirs].map((dir) => filesIn(dir, ".c")));
  const sources = [...listed.flat(), ...program.sources];

  const objects: string[] = [];
  const queue = sources.entries();
  const work = async (): Promise<void> => {
    for (const [index, source] of queue) {
      const seesGame = basename(source) === "native.c" || gameDirs.includes(dirname(source));
      const dirs = [...coreDirs, ...(seesGame ? gameDirs : [])];
      const extra = program.sources.includes(source) ? (program.includeDirs ?? []) : [];
      objects[index] = await compile(program, source, [...dirs, ...extra]);
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  const args = [...flags, ...objects, ...libraries, "-lm", "-pthread"];
  return product(`program-${digest(args.join())}`, (file) =>
    runTool(compiler, [...args, "-o", file]),
  );
}

async function compile(program: Program, source: string, includeDirs: string[]): Promise<string> {
  const { compiler, flags } = program;
  const args = [...CORE_FLAGS, ...flags, ...includeDirs.map((dir) => `-I${dir}`), "-c", source];
  const headers = await Promise.all(
    [dirname(source), ...includeDirs].map((dir) => filesIn(dir, ".h")),
  );
  const texts = await Promise.all(
    [source, ...headers.flat()].map((file) => readFile(file, "utf8")),
  );
  const name = `${basename(source, ".c")}-${digest([compiler, ...args, ...texts].join("\0"))}.o`;
  return product(name, (file) => runTool(compiler, [...args, "-o", file]));
}

function storeSources(files: GeneratedFiles): Promise<string> {
  return product(`sources-${digest(JSON.stringify(files))}`, (dir) =>
    writeGeneratedFiles(dir, files),
  );
}

async function product(name: string, make: (path: string) => Promise<unknown>): Promise<string> {
  const path = join(PRODUCTS_DIR, name);
  if (existsSync(path)) return path;
  await mkdir(PRODUCTS_DIR, { recursive: true });
  const draft = `${path}.${crypto.randomUUID()}`;
  await make(draft);
  await rename(draft, path).catch((error: unknown) => {
    if (!existsSync(path)) throw error; // Otherwise another process was quicker.
  });
  return path;
}
