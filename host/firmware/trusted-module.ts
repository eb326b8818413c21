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
  const { header, source } = await wasmToC(wasm, { name, access });
  return { [`${name}.h`]: header, [`${name}.c`]: source };
}
