import { readFile } from "node:fs/promises";
import type { Board } from "../../host/boards/schema";
import { screenOf } from "../../host/boards/screen";
import { buildGame } from "../../host/build/build-game";
import { runOnNode } from "../../host/run/run-node";
import { parseInputFile } from "../../host/runtime/input-file";
import type { Scene } from "./scene";

/** The display lists that a game presents while it plays an input file. */
export async function gameScene(
  dir: string,
  inputFile: string,
  board: Board,
  frames: number,
): Promise<Scene> {
  const { cart, pack, project } = await buildGame(dir);
  const { changes, scene } = parseInputFile(await readFile(inputFile, "utf8"), inputFile);
  const lists: Uint8Array[] = [];
  await runOnNode({
    cart,
    board,
    frames,
    scene,
    inputs: changes,
    onFrame: (_pixels, stats, machine) => stats && lists.push(machine.displayList!),
  });
  return { screen: screenOf(board, project.settings.portrait), pack, lists };
}
