import { compileTrustedModule } from "../compile/trusted-module";
import type { EncodedGame } from "./player/game-files";

/** Packs a cart for a page, together with the renderer and the mixer. */
export async function encodeGame(cart: Uint8Array): Promise<EncodedGame> {
  const encode = (bytes: Uint8Array): string => Buffer.from(bytes).toString("base64");
  return {
    cart: encode(cart),
    renderer: encode(await compileTrustedModule("renderer")),
    mixer: encode(await compileTrustedModule("mixer")),
  };
}
