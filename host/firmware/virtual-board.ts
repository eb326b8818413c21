import { join } from "node:path";
import { PACKAGE_DIR } from "../paths";
import { UserError } from "../user-error";
import { buildProgram, filesIn } from "./c-program";
import { CORE_DIR } from "./generate";
import { nativeGameFiles } from "./native-game";
import { buildWamr, type Wamr, WAMR_FLAG } from "./wamr";

/** The folder of the desktop port. */
export const VIRTUAL_DIR: string = join(PACKAGE_DIR, "firmware/virtual");

/** Which virtual board to build. */
export interface VirtualBuild {
  /** The cart to compile in. Without one the board interprets any cart. */
  nativeCart?: Uint8Array;
  /** More compiler flags, such as sanitizers. */
  flags?: string[];
  /** Another build of WAMR than the crate's. */
  wamr?: Wamr;
}

/** Builds the virtual board, or finds it in the cache, and returns the executable's path. */
export async function buildVirtualBoard(build: VirtualBuild = {}): Promise<string> {
  if (process.platform === "win32") {
    throw new UserError('The virtual board needs Linux or macOS. Use WSL, or "--host node".');
  }
  const { nativeCart } = build;
  const engine = join(CORE_DIR, "engine", nativeCart ? "native.c" : "wamr.c");
  const program = {
    compiler: process.env.CC || "cc",
    flags: ["-O2", WAMR_FLAG, ...(build.flags ?? [])],
    sources: [...(await filesIn(VIRTUAL_DIR, ".c")), engine],
  };
  if (nativeCart) return buildProgram({ ...program, game: await nativeGameFiles(nativeCart) });
  const { includeDir, library } = build.wamr ?? (await buildWamr());
  return buildProgram({ ...program, includeDirs: [includeDir], libraries: [library, "-ldl"] });
}
