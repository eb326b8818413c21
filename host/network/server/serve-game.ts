import { join } from "node:path";
import { GameStatus } from "../../../assembly/interface/game";
import { loadBoard } from "../../boards/board";
import { screenOf } from "../../boards/screen";
import { openGame } from "../../build/open-game";
import { exportPage } from "../../export/export-page";
import { shownPath } from "../../project/user-file";
import { GameFault } from "../../runtime/game-fault";
import { GameMachine } from "../../runtime/machine";
import { UserError } from "../../user-error";
import { Gate } from "../gate";
import { Pacer } from "../pacer";
import { requireMultiplayer } from "../require-multiplayer";
import { parseRoomCode, randomRoomCode } from "../room-code";
import { listen } from "./listen";

/** The options of `spritelet serve`. */
export interface ServeOptions {
  port: number;
  board: string;
  room?: string;
  /** Listens on every address, where the default is loopback. */
  lan?: boolean;
  onLog(line: string): void;
  onReady(server: { title: string; room: string; port: number }): void;
  /** Stops the server. */
  signal?: AbortSignal;
}

/** Runs a game as the authority until it exits. A fault in it is thrown. */
export async function serveGame(path: string, options: ServeOptions): Promise<void> {
  const room = options.room === undefined ? randomRoomCode() : parseRoomCode(options.room);
  const board = await loadBoard(options.board);
  const { bytes, cart, built } = await openGame(path, board);
  requireMultiplayer(path, cart);
  const gate = new Gate(room);
  const host = options.lan ? "0.0.0.0" : "127.0.0.1";
  const listener = await listen(gate, await exportPage(bytes, board, true), host, options.port);
  try {
    const screen = screenOf(board, cart.portrait);
    const setup = { screen, network: gate, onLog: options.onLog, debug: built?.debug };
    const machine = await GameMachine.start(cart, setup);
    let status = machine.tick();
    options.onReady({ title: cart.title, room, port: listener.port });
    for (const pacer = new Pacer(); status !== GameStatus.Exited; status = machine.tick()) {
      await pacer.next();
      if (options.signal?.aborted) return;
      gate.admit();
    }
  } catch (error) {
    if (!(error instanceof GameFault)) throw error;
    const { location, message } = error;
    // The optimiser blurs lines, and a match cannot be replayed in the draft as a run is.
    const place = location
      ? `${shownPath(join(path, location.file))}, near line ${location.line}`
      : shownPath(path);
    throw new UserError(`${place}: the server stopped. ${message}`);
  } finally {
    listener.close();
  }
}
