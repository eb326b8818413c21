import type { Screen } from "../display/screen";
import type { Board } from "./schema";
import { clockHzOf, scrollOf, viewOf } from "./view";

/** The screen that a game gets on a board. */
export function screenOf(board: Board, portrait: boolean): Screen {
  const view = viewOf(board, portrait);
  return {
    width: view.width,
    height: view.height,
    scrollAxis: scrollOf(board, view).axis,
    twelveBit: board.panel.twelveBit,
    clockHz: clockHzOf(board),
  };
}
