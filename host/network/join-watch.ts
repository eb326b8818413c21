import { PLAYERS_LOG_PREFIX, TICKS_PER_SECOND } from "../../assembly/interface/game";
import { ROOM_FULL_TEXT, WRONG_GAME_TEXT, WRONG_ROOM_TEXT } from "../../assembly/interface/network";
import { UserError } from "../user-error";
import type { ServerAddress } from "./server-address";

/** A server, and the code that it asks for. */
export interface Join extends ServerAddress {
  room: string;
}

/** A join that came to nothing. It is no fault of the game's. */
export class JoinError extends UserError {}

const PATIENCE_FRAMES = 10 * TICKS_PER_SECOND;

const REFUSALS = new Map([
  [WRONG_ROOM_TEXT, 'the room code is wrong. Use the one that "spritelet serve" shows.'],
  [WRONG_GAME_TEXT, "it runs another cart. Give both the same cart file, or restart the server."],
  [ROOM_FULL_TEXT, "the room is full. Try again when a player has left."],
]);

/** Follows a client's log, on any host, and throws once its join has failed. */
export class JoinWatch {
  /** The most that were seen at once. */
  players: number = 0;
  private frames: number = 0;
  private readonly server: string;

  /** `length` is the run's, in frames. */
  constructor(
    { host, port }: Join,
    private readonly length: number,
  ) {
    this.server = `${host}:${port}`;
  }

  onLog(line: string): void {
    const refusal = REFUSALS.get(line);
    if (refusal) throw new JoinError(`The server ${this.server} refused: ${refusal}`);
    const count = line.startsWith(PLAYERS_LOG_PREFIX)
      ? Number(line.slice(PLAYERS_LOG_PREFIX.length))
      : 0;
    if (count > this.players) this.players = count;
  }

  onFrame(): void {
    if (this.players > 0 || ++this.frames < Math.min(PATIENCE_FRAMES, this.length)) return;
    const short = this.frames < PATIENCE_FRAMES ? ", or run more frames" : "";
    throw new JoinError(
      `The server ${this.server} did not answer in ${this.frames} frames. Check that "spritelet ` +
        `serve" runs there, with --lan if it is another computer${short}.`,
    );
  }
}
