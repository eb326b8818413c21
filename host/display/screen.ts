import type { ScrollAxis } from "../../assembly/interface/renderer";

/** A panel as a game sees it, after rotation. */
export interface Screen {
  width: number;
  height: number;
  scrollAxis: ScrollAxis;
  /** Whether the panel accepts 12-bit pixels. */
  twelveBit: boolean;
  clockHz: number;
}

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}
