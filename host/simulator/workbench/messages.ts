import type { Board } from "../../boards/schema";
import type { DebugInfo } from "../../runtime/debug-info";
import type { Failure } from "../player/failure-card";
import type { EncodedGame } from "../player/game-files";

/** The server's WebSocket. Messages go only to the page, as JSON. */
export const LIVE_PATH: string = "/live";
/** The page that has several players side by side. */
export const PLAYERS_PATH: string = "/players";
/** The cart as a board gets it, and the firmware for `?board=ID`, or 204 if none is built. */
export const CART_PATH: string = "/cart";
export const FIRMWARE_PATH: string = "/firmware";

/** A draft: quick to build, and exact about source lines. It is what the page plays. */
export interface DraftMessage {
  kind: "draft";
  game: EncodedGame;
  debug: DebugInfo;
  /** The game's own source, by the names that `debug` uses. */
  sources: Record<string, string>;
  /** The names of the game's own terrain types. */
  tileTypes: string[];
}

/** The last draft's code after the optimiser, which is what a board's figures depend on. */
export interface OptimizedMessage {
  kind: "optimized";
  /** A workbench build, in base64. */
  wasm: string;
  /** The size of the code in a cart, and whether it uses the network. */
  wasmBytes: number;
  network: boolean;
}

export type ServerMessage =
  | { kind: "boards"; boards: Board[]; first: string }
  | { kind: "building" }
  | { kind: "unchanged" }
  | { kind: "failed"; failure: Failure }
  | DraftMessage
  | OptimizedMessage;
