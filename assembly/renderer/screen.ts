import { ScrollAxis } from "../interface/renderer";

/** The panel, as `configure` described it. */
export class Screen {
  static width: i32 = 0;
  static height: i32 = 0;
  static scrollAxis: i32 = ScrollAxis.None;
  static twelveBit: bool = false;
  /** The bus time of opening a window and starting its pixels, in the time of a 16-bit pixel. */
  static windowCost: i32 = 0;
  /** Likewise, of one more transaction of pixels. */
  static bandCost: i32 = 0;

  /** The screen's length along the scroll axis. */
  @inline static scrollSide(): i32 {
    return Screen.scrollAxis == ScrollAxis.Y ? Screen.height : Screen.width;
  }
}
