import { mkdirSync } from "node:fs";
import { StoreResult } from "../../assembly/interface/game";
import { loadBoard } from "../boards/board";
import type { Board } from "../boards/schema";
import { openGame, type OpenedGame } from "../build/open-game";
import type { Join } from "../network/join-watch";
import { requireMultiplayer } from "../network/require-multiplayer";
import { parseRoomCode } from "../network/room-code";
import { parseServerAddress } from "../network/server-address";
import { fileError, readUserText, shownPath } from "../project/user-file";
import type { InputChange } from "../runtime/input";
import { parseInputFile } from "../runtime/input-file";
import { SaveStore, type Saves } from "../runtime/save-store";
import { checkSceneName } from "../runtime/setup-record";
import { UserError } from "../user-error";
import { openSaveFolder } from "./save-folder";

/** The options of `spritelet run`. */
export interface RunOptions {
  frames: number;
  host: "node" | "wamr" | "native";
  board?: string;
  scene?: string;
  input?: string;
  saveDir?: string;
  screenshot?: string;
  gif?: string;
  spiTrace?: string;
  profile?: boolean;
  join?: string;
  room?: string;
}

/** What the options and the input file together ask for. */
export interface RunPlan {
  game: OpenedGame;
  board: Board;
  frames: number;
  scene?: string;
  inputs: InputChange[];
  saves: SaveStore;
  join?: Join;
}

/** Reads all that a run needs. An option wins over what the input file says. */
export async function planRun(path: string, options: RunOptions): Promise<RunPlan> {
  const { frames, host, input } = options;
  if (options.spiTrace && host === "node") {
    throw new UserError("Only the firmware has a bus to trace. Add --host wamr or --host native.");
  }
  const join = joinOf(options);
  const recording = input ? parseInputFile(readUserText(input), shownPath(input)) : undefined;
  const scene = options.scene ?? recording?.scene;
  checkSceneName(scene);
  const board = await loadBoard(options.board ?? recording?.board ?? "cyd");
  const game = await openGame(path, board, host === "native");
  if (options.profile && (host !== "node" || !game.built)) {
    throw new UserError("--profile needs a game's folder, not a cart, and --host node.");
  }
  if (join) requireMultiplayer(path, game.cart);
  const saves = openSaves(game.cart.id, recording?.saves ?? new Map(), options);
  return { game, board, frames, scene, inputs: recording?.changes ?? [], saves, join };
}

function joinOf({ join, room }: RunOptions): Join | undefined {
  if (join === undefined && room === undefined) return undefined;
  if (join === undefined || room === undefined) {
    throw new UserError(
      '--join and --room go together. Give both, as "spritelet serve" shows them.',
    );
  }
  return { ...parseServerAddress(join), room: parseRoomCode(room) };
}

function openSaves(
  gameId: string,
  recorded: Saves,
  { saveDir, input = "" }: RunOptions,
): SaveStore {
  if (saveDir) mkdirSync(saveDir, { recursive: true });
  const store = saveDir ? openSaveFolder(saveDir, gameId) : new SaveStore();
  if (recorded.size > 0 && store.saves.size > 0) {
    throw fileError(
      input,
      `it starts from saves of its own, which would replace those in ${saveDir}. Name an empty folder, or leave out --save-dir.`,
    );
  }
  for (const [slot, data] of recorded) {
    if (store.write(slot, data) !== StoreResult.Done) {
      throw fileError(input, `there is no room for its save "${slot}". Record the file again.`);
    }
  }
  return store;
}
