import { Setup } from "../interface/game";
import { setupField } from "../support/setup";

/** The board's screen, which differs from board to board. */
export class Screen {
  /** The width in pixels. */
  static get width(): i32 {
    return load<u16>(setupField(Setup.Width));
  }

  /** The height in pixels. */
  static get height(): i32 {
    return load<u16>(setupField(Setup.Height));
  }
}
