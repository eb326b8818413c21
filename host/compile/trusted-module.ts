import type { DiagnosticMessage } from "assemblyscript";
import compiler from "assemblyscript/package.json";
import { join, resolve } from "node:path";
import { CACHE_DIR, PACKAGE_DIR } from "../paths";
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
  const { throwErrors } = await import("./problems");
  const args = [`${folder}/index.ts`, "--config", `${folder}/asconfig.json`, "--target", target];
  const diagnostics: unknown[] = [];
  let wasm: Uint8Array | undefined;
  const { error } = await asc.main([...args, "--baseDir", PACKAGE_DIR, "-o", "module.wasm"], {
    readFile: (name, dir) => read(resolve(dir, name)),
    writeFile: (name, contents) => {
      if (name.endsWith(".wasm")) wasm = contents as Uint8Array;
    },
    reportDiagnostic: (diagnostic) => diagnostics.push(diagnostic),
  });
  throwErrors(diagnostics as DiagnosticMessage[], (path) => resolve(PACKAGE_DIR, path));
  if (error || !wasm) throw error;
  return wasm;
}
