import { join } from "node:path";
import { cached, digest } from "../compile/cache";
import { CACHE_DIR, PACKAGE_DIR } from "../paths";
import type { GeneratedFiles } from "./generate";
import { wasmToC } from "./wasm-to-c";

/** The renderer or the mixer as C without bounds checks, living in its arena (`wasm/arena.h`). */
export async function trustedModuleFiles(
  name: "renderer" | "mixer",
  wasm: Uint8Array,
): Promise<GeneratedFiles> {
  const access = [
    `#define WASM_ARENA ${name}_arena`,
    `#define WASM_MEMORY ${name}_memory`,
    '#include "trusted-access.h"',
  ];
  const { value } = await cached(join(CACHE_DIR, "modules", `${name}-c`), digest(wasm), (read) => {
    read(join(PACKAGE_DIR, "host/firmware/wasm-to-c.ts"));
    return wasmToC(wasm, { name, access });
  });
  return { [`${name}.h`]: value.header, [`${name}.c`]: value.source };
}
