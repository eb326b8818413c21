import { join } from "node:path";
import { compileTrustedModule } from "../../host/compile/trusted-module";
import { CORE_DIR } from "../../host/firmware/generate";
import { interfaceHeader } from "../../host/firmware/interface-header";
import { trustedModuleFiles } from "../../host/firmware/trusted-module";
import { BENCH_C_DIR, buildForRv32 } from "./run-rv32";

/** A module as the firmware builds it, with its driver from `firmware/bench`, as an ELF file. */
export async function buildTrustedModule(
  name: "renderer" | "mixer",
  ...flags: string[]
): Promise<Uint8Array> {
  const module = await trustedModuleFiles(name, await compileTrustedModule(name));
  return buildForRv32({
    sources: [join(BENCH_C_DIR, `${name}.c`), join(CORE_DIR, "wasm/arena.c")],
    generated: { ...module, "interface.h": await interfaceHeader() },
    includeDirs: [join(CORE_DIR, "wasm")],
    flags,
  });
}
