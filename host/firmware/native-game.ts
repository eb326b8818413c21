import CRC32 from "crc-32";
import { readCart } from "../cart/cart";
import { UserError } from "../user-error";
import type { GeneratedFiles } from "./generate";
import { wasmToC } from "./wasm-to-c";

/** A cart's game as C, with every memory access checked. */
export async function nativeGameFiles(cart: Uint8Array): Promise<GeneratedFiles> {
  const { wasm, memoryPages } = readCart(cart);
  const unusable = (cause: string): UserError =>
    new UserError(`The cart's code cannot be loaded: ${cause}. Build the cart again.`);
  const { header, source } = await wasmToC(wasm, {
    name: "game",
    access: ['#include "checked-access.h"'],
    declarations: [
      `#define GAME_MEMORY_PAGES ${memoryPages}`,
      `#define GAME_WASM_CRC ${CRC32.buf(wasm) >>> 0}u`,
    ],
  }).catch((error: Error & { stderr?: string }) => {
    throw unusable((error.stderr ?? error.message).trim().split("\n")[0]);
  });
  const pages = /wasm_rt_allocate_memory\(&state\.\w+, (\d+),/.exec(source)?.[1];
  if (Number(pages) !== memoryPages)
    throw unusable("its memory is not the size that the header gives");
  return { "game.h": header, "game.c": source };
}
