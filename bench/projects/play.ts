import type { BuiltGame } from "../../host/build/build-game";
import { inputAt, type InputChange } from "../../host/runtime/input";
import { BOARD } from "../report/references";
import { startGame } from "./examples";

export interface Play {
  frames: number;
  scene?: string;
  inputs?: InputChange[];
}

/** What a game did in each tick. */
export interface Played {
  instructions: number[];
  lists: Uint8Array[];
}

/** Plays a game without drawing its pixels. */
export async function play(game: BuiltGame, { frames, scene, inputs = [] }: Play): Promise<Played> {
  const machine = await startGame(game, BOARD, { scene, count: "total" });
  const played: Played = { instructions: [], lists: [] };
  for (let tick = 0; tick < frames; tick++) {
    machine.tick(inputAt(inputs, tick));
    played.instructions.push(machine.instructions);
    played.lists.push(machine.displayList!);
  }
  return played;
}
