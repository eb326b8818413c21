import { ScrollAxis } from "../../assembly/interface/renderer";
import type { Screen } from "../../host/display/screen";

/** What the renderer is given over some frames. */
export interface Scene {
  screen: Screen;
  pack: Uint8Array;
  lists: Uint8Array[];
}

/** The panel of the default board: an ILI9341 in landscape. */
export const BENCH_SCREEN: Screen = {
  width: 320,
  height: 240,
  scrollAxis: ScrollAxis.X,
  twelveBit: false,
  clockHz: 40e6,
};
