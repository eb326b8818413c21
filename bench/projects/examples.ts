import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { loadBoard } from "../../host/boards/board";
import { screenOf } from "../../host/boards/screen";
import { buildGame, type BuiltGame } from "../../host/build/build-game";
import { readCart } from "../../host/cart/cart";
import { PACKAGE_DIR } from "../../host/paths";
import type { InputChange } from "../../host/runtime/input";
import { parseInputFile } from "../../host/runtime/input-file";
import { GameMachine, type MachineOptions } from "../../host/runtime/machine";

export const GAMES_DIR: string = join(PACKAGE_DIR, "games");

/** Every folder in games/. A game joins the tests by being there. */
export const EXAMPLES: string[] = readdirSync(GAMES_DIR, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

/** What every example logs when it is won. */
export const ENDING: string = "The end";

/** Builds an example as `spritelet build` does. */
export function buildExample(name: string): Promise<BuiltGame> {
  return buildGame(join(GAMES_DIR, name));
}

/** An example's recorded play-through. It lasts until the tick of its last line. */
export function readPlaythrough(name: string): { inputs: InputChange[]; frames: number } {
  const file = join(GAMES_DIR, name, "playthrough.input");
  const { changes } = parseInputFile(readFileSync(file, "utf8"), file);
  return { inputs: changes, frames: changes.at(-1)!.tick };
}

/** Starts a game that is ticked by hand, and draws no pixels. */
export async function startGame(
  { cart: bytes, debug }: BuiltGame,
  boardId: string,
  options: Omit<MachineOptions, "screen"> = {},
): Promise<GameMachine> {
  const cart = readCart(bytes);
  const screen = screenOf(await loadBoard(boardId), cart.portrait);
  return GameMachine.start(cart, { screen, debug, ...options });
}
