import { type Cart, readCart } from "../../cart/cart";
import { fromBase64 } from "../base64";

/** All that a page needs to play a game: the cart and the two trusted modules, in base64. */
export interface EncodedGame {
  cart: string;
  renderer: string;
  mixer: string;
}

export interface GameFiles {
  cart: Cart;
  renderer: Uint8Array;
  mixer: Uint8Array;
}

export function decodeGame({ cart, renderer, mixer }: EncodedGame): GameFiles {
  return {
    cart: readCart(fromBase64(cart)),
    renderer: fromBase64(renderer),
    mixer: fromBase64(mixer),
  };
}
