// The C files that the firmware core needs beside its own.

import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { loadDefaultFont } from "../assets/default-font";
import { compileTrustedModule } from "../compile/trusted-module";
import { encodePack } from "../pack/encode-pack";
import { PACKAGE_DIR } from "../paths";
import { byteArray, headerFile } from "./c-text";
import {
  faultMessagesHeader,
  importsHeader,
  interfaceHeader,
  readHostImports,
} from "./interface-header";
import { nativeGameFiles } from "./native-game";
import { trustedModuleFiles } from "./trusted-module";

/** Generated files by name. */
export type GeneratedFiles = Record<string, string>;

/** The folder of the portable core. */
export const CORE_DIR: string = join(PACKAGE_DIR, "firmware/core");

/** Every generated file that does not depend on a game. */
export async function coreFiles(): Promise<GeneratedFiles> {
  const systemPack = encodePack({ defaultFont: await loadDefaultFont(), tiles: [], assets: [] });
  return {
    "interface.h": await interfaceHeader(),
    "imports.h": importsHeader(await readHostImports()),
    "fault-messages.h": faultMessagesHeader(),
    "system-pack.h": headerFile([byteArray("system_pack", systemPack)]),
    ...(await trustedModuleFiles("renderer", await compileTrustedModule("renderer"))),
    ...(await trustedModuleFiles("mixer", await compileTrustedModule("mixer"))),
  };
}

/** Writes generated files, and leaves unchanged ones alone so that builds stay incremental. */
export async function writeGeneratedFiles(dir: string, files: GeneratedFiles): Promise<void> {
  await mkdir(dir, { recursive: true });
  const present = await readdir(dir);
  for (const [name, text] of Object.entries(files)) {
    const file = join(dir, name);
    if (!present.includes(name) || (await readFile(file, "utf8")) !== text) {
      await writeFile(file, text);
    }
  }
}

/**
 * Writes all generated C into `dir`. With `nativeCart` that includes its game as `game.c`, for a
 * firmware built with `engine-native.c` in place of `engine-wamr.c`.
 */
export async function generateFirmwareSources(dir: string, nativeCart?: Uint8Array): Promise<void> {
  const game = nativeCart ? await nativeGameFiles(nativeCart) : {};
  await writeGeneratedFiles(dir, { ...(await coreFiles()), ...game });
}
