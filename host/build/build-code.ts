import compiler from "assemblyscript/package.json";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { cached, type Cached, type ReadInput } from "../compile/cache";
import type { CompiledGame, CompileOptions } from "../compile/game/compile-game";
import { PACKAGE_DIR } from "../paths";
import type { Project } from "../project/project";

/** The module of asset names that each build writes into the project. */
export const NAMES_MODULE: string = "generated/assets";

const TOOLS_DIR = join(PACKAGE_DIR, "host/compile/game");

/** The members of the game's `enum ClassID`. */
export function buildClassIds(project: Project): Promise<Cached<Map<string, number>>> {
  return step(project, "class-ids", async (read) => {
    const { readClassIds } = await import("../compile/game/class-ids");
    const { GameSources } = await import("../compile/game/sources");
    return readClassIds(new GameSources(project, read), NAMES_MODULE);
  });
}

/** The game's wasm. The compiler is loaded only when the source has changed, and then stays warm. */
export function buildCode(
  project: Project,
  options: CompileOptions,
): Promise<Cached<CompiledGame>> {
  const name = (options.workbench ? "workbench" : "game") + (options.draft ? "-draft" : "");
  return step(project, name, async (read) => {
    const { compileGame } = await import("../compile/game/compile-game");
    return compileGame(project, options, read);
  });
}

async function step<T>(
  project: Project,
  name: string,
  make: (read: ReadInput) => Promise<T>,
): Promise<Cached<T>> {
  const { dir, mainFile, settings } = project;
  const key = JSON.stringify([compiler.version, PACKAGE_DIR, mainFile, settings.memoryPages]);
  const { value, files } = await cached(join(dir, "build/cache", name), key, (read) => {
    // Another version of Spritelet may compile the same source differently.
    for (const tool of readdirSync(TOOLS_DIR)) read(join(TOOLS_DIR, tool));
    return make(read);
  });
  return { value, files: files.filter((file) => !file.startsWith(TOOLS_DIR)) };
}
