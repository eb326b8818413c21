import { join, resolve } from "node:path";
import compiler from "assemblyscript/package.json";
import { CACHE_DIR, PACKAGE_DIR } from "../paths";
import { cached, digest } from "./cache";

/** Compiles `assembly/<name>/index.ts` with the `asconfig.json` beside it, or takes it from the cache. */
export async function compileTrustedModule(name: "renderer" | "mixer"): Promise<Uint8Array> {
  const cacheFile = join(CACHE_DIR, "modules", `${name}-${digest(PACKAGE_DIR)}`);
  const { value } = await cached(cacheFile, compiler.version, async (read) => {
    const { runCompiler } = await import("./compiler");
    const folder = `assembly/${name}`;
    return runCompiler({
      args: [`${folder}/index.ts`, "--config", `${folder}/asconfig.json`],
      baseDir: PACKAGE_DIR,
      read,
      locate: (path) => resolve(PACKAGE_DIR, path),
    });
  });
  return new Uint8Array(value);
}
