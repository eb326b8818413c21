// A firmware variant is an engine, "fast", "classic" or "native", then "-wifi" and a kind of PSRAM.

import { fitOnBoard, type CartNeeds } from "../boards/budget";
import { CHIPS } from "../boards/chips";
import type { Board } from "../boards/schema";
import { readCart } from "../cart/cart";
import { UserError } from "../user-error";

const WITH_PSRAM = /-(psram|octal)/;

/** Whether a variant has one game compiled in. */
export function isNative(variant: string): boolean {
  return variant.startsWith("native");
}

/** The variant that runs a cart best. A cart that fits none is refused. */
export function variantFor(board: Board, cart: Uint8Array, native: boolean = false): string {
  const { variant, problem } = fitOnBoard({ ...needsOf(cart), native }, board);
  if (problem) throw new UserError(`The game does not fit "${board.id}". ${problem}`);
  return variant;
}

/** The same for a cart that is to play offline, if with Wi-Fi it would have to be compiled in. */
export function offlineVariantFor(board: Board, cart: Uint8Array): string {
  const best = variantFor(board, cart);
  const { variant } = fitOnBoard({ ...needsOf(cart), network: false }, board);
  return isNative(best) && !isNative(variant) ? variant : best;
}

/**
 * Whether a variant, perhaps not the best, has all that it takes to interpret a cart. Without Wi-Fi
 * a network game plays offline, which will do unless it is to be `online`.
 */
export function interprets(
  variant: string,
  board: Board,
  cart: Uint8Array,
  online: boolean = false,
): boolean {
  const needs = needsOf(cart);
  const network = variant.includes("-wifi");
  const best = fitOnBoard({ ...needs, network }, board);
  if (!/^(fast|classic)\b/.test(variant) || (online && needs.network && !network) || !best.fits)
    return false;
  if (isNative(best.variant)) return false;
  if (WITH_PSRAM.test(variant)) return board.psramMegabytes > 0;
  if (WITH_PSRAM.test(best.variant)) return false;
  return variant.startsWith("classic") || best.variant.startsWith("fast");
}

/** What a variant's file is called in a release. */
export function releaseName({ chip }: Board, variant: string): string {
  return `spritelet-${chip}-${variant}.bin`;
}

/** How to get what builds a firmware. */
export function installAdvice({ chip }: Board): string {
  return (
    `install ESP-IDF 5.5 with its ${chip} tools ` +
    `(https://docs.espressif.com/projects/esp-idf/en/v5.5/${chip}/get-started/), run its ` +
    `export.sh (export.ps1 on Windows), and run "spritelet flash" in that terminal`
  );
}

/** The error for a board that needs a firmware when there is none to give it. */
export function missingFirmware(board: Board, wanted: string, installed?: string): UserError {
  if (isNative(wanted)) {
    return new UserError(
      `"${board.id}" has too little RAM to interpret this game, so it must be compiled into the ` +
        `firmware. Nothing was written. To do that, ${installAdvice(board)}.`,
    );
  }
  const cause = installed
    ? `The board's "${installed}" firmware cannot run this game`
    : "The board has no whole firmware of this Spritelet version";
  return new UserError(
    `${cause}, and none is built for the ${CHIPS[board.chip].name}. Nothing was written. Either ` +
      `take ${releaseName(board, wanted)} from this version's release and run "spritelet flash" ` +
      `with --firmware FILE, or ${installAdvice(board)}.`,
  );
}

function needsOf(cart: Uint8Array): CartNeeds {
  const { wasm, memoryPages, network } = readCart(cart);
  return { cartBytes: cart.length, wasmBytes: wasm.length, memoryPages, network };
}
