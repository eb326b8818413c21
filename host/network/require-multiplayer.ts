import type { Cart } from "../cart/cart";
import { fileError } from "../project/user-file";

/** Refuses a game, from `path`, that has no network code. */
export function requireMultiplayer(path: string, cart: Cart): void {
  if (cart.network) return;
  throw fileError(
    path,
    "the game has no network play. Add a Multiplayer with Game.addManager, as docs/multiplayer.md shows.",
  );
}
