import { statSync } from "node:fs";
import { fitOnBoard, type Fit } from "../boards/budget";
import type { Board } from "../boards/schema";
import { readCart, type Cart } from "../cart/cart";
import { fileError, readUserFile, shownPath } from "../project/user-file";
import type { BuiltGame } from "./build-game";

/** A game, ready to run on a board. */
export interface OpenedGame {
  bytes: Uint8Array;
  cart: Cart;
  fit: Fit;
  /** Absent when the game came as a cart. */
  built?: BuiltGame;
}

/** Builds a game's folder, or reads a cart file, and refuses a game that does not fit the board. */
export async function openGame(
  path: string,
  board: Board,
  native: boolean = false,
): Promise<OpenedGame> {
  const isCart = statSync(path, { throwIfNoEntry: false })?.isFile() ?? path.endsWith(".cart");
  if (isCart) return fitGame(path, new Uint8Array(readUserFile(path)), board, native);
  const { buildGame } = await import("./build-game");
  const built = await buildGame(path);
  return { ...fitGame(path, built.cart, board, native), built };
}

/** Checks a cart that came from `path`, and that it fits the board. */
export function fitGame(
  path: string,
  bytes: Uint8Array,
  board: Board,
  native: boolean = false,
): OpenedGame {
  const cart = readCart(bytes, shownPath(path));
  const needs = { ...cart, cartBytes: bytes.length, wasmBytes: cart.wasm.length, native };
  const fit = fitOnBoard(needs, board);
  if (!fit.fits)
    throw fileError(path, `the game does not fit the board "${board.id}". ${fit.problem}`);
  return { bytes, cart, fit };
}
