import type { Screen } from "../../display/screen";
import type { EncodedGame } from "../player/game-files";

/** What an exported page holds, as JSON in the element with this id. */
export const PAGE_DATA_ID: string = "game";

export interface PageData {
  game: EncodedGame;
  screen: Screen;
  round: boolean;
  /** The page comes from `spritelet serve`, and joins it. */
  online: boolean;
}
