import compiler from "assemblyscript/package.json";
import { join, resolve } from "node:path";
import { CACHE_DIR, PACKAGE_DIR } from "../paths";
import { UserError } from "../user-error";
import { cached, digest, type ReadInput } from "./cache";

/** Compiles `assembly/<name>/index.ts` for a target of the `asconfig.json` beside it, or takes it from the cache. */
export async function compileTrustedModule(
  name: "renderer" | "mixer",
  target: string = "release",
): Promise<Uint8Array> {
  const cacheFile = join(CACHE_DIR, "modules", `${name}-${target}-${digest(PACKAGE_DIR)}`);
  const folder = `assembly/${name}`;
  const { value } = await cached(cacheFile, compiler.version, (read) =>
    runAsc(folder, target, read),
  );
  return new Uint8Array(value);
}

async function runAsc(folder: string, target: string, read: ReadInput): Promise<Uint8Array> {
  const { default: asc } = await import("assemblyscript/asc");
  const args = [`${folder}/index.ts`, "--config", `${folder}/asconfig.json`, "--target", target];
  let wasm: Uint8Array | undefined;
  const { error, stderr } = await asc.main(
    [...args, "--baseDir", PACKAGE_DIR, "-o", "module.wasm"],
    {
      readFile: (name, dir) => read(resolve(dir, name)),
      writeFile: (name, contents) => {
        if (name.endsWith(".wasm")) wasm = contents as Uint8Array;
      },
    },
  );
  if (error || !wasm) throw new UserError(`${folder} does not compile.\n${stderr.toString()}`);
  return wasm;
}
