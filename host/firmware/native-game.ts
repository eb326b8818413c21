import CRC32 from "crc-32";
import { readCart } from "../cart/cart";
import { UserError } from "../user-error";
import type { GeneratedFiles } from "./generate";
import { readHostImports } from "./interface-header";
import { type CModule, wasmToC } from "./wasm-to-c";

/** A cart's game as C, with every memory access checked. */
export async function nativeGameFiles(cart: Uint8Array): Promise<GeneratedFiles> {
  const { wasm, memoryPages } = readCart(cart);
  const refusal = (cause: string): UserError =>
    new UserError(`The cart's code cannot be loaded: ${cause}. Build the cart again.`);
  const game = await wasmToC(wasm, {
    name: "game",
    access: ['#include "checked-access.h"'],
    declarations: [
      `#define GAME_MEMORY_PAGES ${memoryPages}`,
      `#define GAME_WASM_CRC ${CRC32.buf(wasm) >>> 0}u`,
    ],
  }).catch((error: Error & { stderr?: string }) => {
    throw refusal((error.stderr ?? error.message).trim().split("\n")[0]);
  });
  const problem = await findProblem(game, memoryPages);
  if (problem) throw refusal(problem);
  return { "game.h": game.header, "game.c": game.source };
}

/** What the interpreter would refuse as it loads the game. */
async function findProblem(game: CModule, memoryPages: number): Promise<string | undefined> {
  const known = (await readHostImports()).map(
    ({ name, parameters, returns }) =>
      `${returns ? "u32" : "void"} w2c_spritelet_${name}` +
      `(struct w2c_spritelet*${", u32".repeat(parameters.length)});`,
  );
  const imports = [...game.source.matchAll(/^\/\* import: .*\n(.*)/gm)];
  if (imports.some(([, prototype]) => !known.includes(prototype))) {
    return "it imports something that this firmware lacks";
  }
  const pages = /wasm_rt_allocate_memory\(&state\.\w+, (\d+),/.exec(game.source)?.[1];
  if (Number(pages) !== memoryPages) return "its memory is not the size that the header gives";
  const exports = ["void game_boot(void);", "uint32_t game_tick(uint32_t p0, uint32_t p1);"];
  if (!exports.every((prototype) => game.header.includes(prototype))) {
    return "it does not export boot and tick";
  }
  return undefined;
}
