// The real WAMR for the desktop, built by Cargo from the crate `wamrx-sys`.

import { copyFile, readFile, rename } from "node:fs/promises";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { digest } from "../compile/cache";
import { CACHE_DIR, PACKAGE_DIR } from "../paths";
import { missingTool, runTool } from "./tools";

const CRATE_DIR: string = join(PACKAGE_DIR, "firmware/virtual/wamr");
const LIBRARY = "libspritelet_wamr.a";
const HEADERS: string[] = ["wasm_export.h", "lib_export.h"];

/** WAMR and all code that includes its header must agree on this. */
export const WAMR_FLAG: string = "-DWASM_MEM_ALLOC_WITH_USAGE=1";

/** A built WAMR. */
export interface Wamr {
  includeDir: string;
  library: string;
}

/** Builds WAMR's fast interpreter on first use. Later runs need none of the tools. */
export async function buildWamr(): Promise<Wamr> {
  const manifest = join(CRATE_DIR, "Cargo.toml");
  const recipe = [
    WAMR_FLAG,
    await readFile(manifest),
    await readFile(join(CRATE_DIR, "Cargo.lock")),
  ];
  const dir = join(CACHE_DIR, "firmware", `wamr-${digest(recipe.join())}`);
  const library = join(dir, LIBRARY);
  if (!existsSync(library)) {
    await runTool("cmake", ["--version"]);
    console.error("Building WAMR. This happens once, and takes a minute or more...");
    const args = ["build", "--release", "--locked", "--quiet", "--message-format=json"];
    const messages = await runTool("cargo", [...args, "--manifest-path", manifest], {
      env: { ...process.env, CFLAGS: WAMR_FLAG, CARGO_TARGET_DIR: dir },
    }).catch((error: Error) => {
      throw error.message.includes("Unable to find libclang") ? missingTool("libclang") : error;
    });
    const include = join(sourcesOf(messages), "wasm-micro-runtime/core/iwasm/include");
    for (const header of HEADERS) await publish(join(include, header), join(dir, header));
    await publish(join(dir, "release", LIBRARY), library);
  }
  return { includeDir: dir, library };
}

/** Where Cargo has unpacked the crate, according to its messages. */
function sourcesOf(messages: string): string {
  const artifact = messages
    .trim()
    .split("\n")
    .map((line): { target?: { name: string }; manifest_path: string } => JSON.parse(line))
    .find(({ target }) => target?.name === "wamrx_sys");
  return dirname(artifact!.manifest_path);
}

/** Another process may be building too: it must never see half a file. */
async function publish(source: string, target: string): Promise<void> {
  const draft = `${target}.${crypto.randomUUID()}`;
  await copyFile(source, draft);
  await rename(draft, target);
}
