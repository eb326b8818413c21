import { type Fit, fitOnBoard } from "../../boards/budget";
import type { Board } from "../../boards/schema";
import { writeCart } from "../../cart/cart";
import { GameFault } from "../../runtime/game-fault";
import { fromBase64 } from "../base64";
import { BrowserSaves } from "../player/browser-saves";
import type { Failure } from "../player/failure-card";
import { decodeGame, type GameFiles } from "../player/game-files";
import type { DraftMessage, OptimizedMessage } from "./messages";

/** One build of the game, as the page knows it. */
export class Build {
  readonly files: GameFiles;
  readonly saves: BrowserSaves;
  /** Arrives some seconds after the draft. */
  optimized?: { wasm: Uint8Array; wasmBytes: number; cartBytes: number; network: boolean };

  constructor(readonly draft: DraftMessage) {
    this.files = decodeGame(draft.game);
    this.saves = new BrowserSaves(this.files.cart.id);
  }

  setOptimized({ wasm, wasmBytes, network }: OptimizedMessage): void {
    const cartBytes = writeCart({ ...this.files.cart, wasm: new Uint8Array(wasmBytes) }).length;
    this.optimized = { wasm: fromBase64(wasm), wasmBytes, cartBytes, network };
  }

  fitOn(board: Board): Fit | undefined {
    const { memoryPages } = this.files.cart;
    return this.optimized && fitOnBoard({ ...this.optimized, memoryPages }, board);
  }

  /** Words an error of this build's game, with the line of source where it happened. */
  explain(error: Error): Failure {
    const place = error instanceof GameFault ? error.location : undefined;
    const excerpt = place && this.draft.sources[place.file]?.split(/\r?\n/)[place.line - 1];
    const message = error instanceof GameFault ? error.report : error.message;
    return { title: "The game stopped", problems: [{ message, ...place, excerpt }] };
  }
}
