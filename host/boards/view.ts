import { MadctlBit } from "../../assembly/interface/board";
import { ScrollAxis } from "../../assembly/interface/renderer";
import { CONTROLLERS } from "./controllers";
import type { Board } from "./schema";

/** How the screen lies on the controller's memory in one orientation. */
export interface View {
  width: number;
  height: number;
  offsetX: number;
  offsetY: number;
  madctl: number;
  /** Whether this is a quarter turn from what the board file describes. */
  turned: boolean;
}

/** The size of the controller's memory. */
export function memoryOf({ panel }: Board): { columns: number; lines: number } {
  const { columns, lines } = CONTROLLERS[panel.controller];
  return { columns: panel.memoryColumns ?? columns, lines: panel.memoryLines ?? lines };
}

/** How much memory there is along the screen's x and y. */
export function memoryAlong(board: Board, { madctl }: View): { x: number; y: number } {
  const { columns, lines } = memoryOf(board);
  return madctl & MadctlBit.Exchange ? { x: lines, y: columns } : { x: columns, y: lines };
}

function mirrorBits(madctl: number): { x: number; y: number } {
  return madctl & MadctlBit.Exchange
    ? { x: MadctlBit.MirrorLines, y: MadctlBit.MirrorColumns }
    : { x: MadctlBit.MirrorColumns, y: MadctlBit.MirrorLines };
}

/** Works out an orientation. Portrait is a quarter turn from landscape, unless the screen is square. */
export function viewOf(board: Board, portrait: boolean): View {
  const { controller, rotation, mirror, colorOrder, width, height, offsetX, offsetY } = board.panel;
  let madctl = CONTROLLERS[controller].rotations[rotation];
  if (mirror) madctl ^= mirrorBits(madctl).x;
  if (colorOrder === "bgr") madctl |= MadctlBit.Bgr;
  const landscape = { width, height, offsetX, offsetY, madctl, turned: false };
  if (!portrait || width === height) return landscape;
  // Portrait's y is landscape's x, and its x runs against landscape's y.
  return {
    width: height,
    height: width,
    offsetX: memoryAlong(board, landscape).y - height - offsetY,
    offsetY: offsetX,
    madctl: madctl ^ mirrorBits(madctl).y ^ MadctlBit.Exchange,
    turned: true,
  };
}

/** A panel scrolls along its memory lines, whichever way the screen is turned. */
export function scrollOf(
  board: Board,
  view: View,
): { axis: ScrollAxis; top: number; reversed: boolean } {
  if (!board.panel.scroll) return { axis: ScrollAxis.None, top: 0, reversed: false };
  const [axis, offset, length] =
    view.madctl & MadctlBit.Exchange
      ? [ScrollAxis.X, view.offsetX, view.width]
      : [ScrollAxis.Y, view.offsetY, view.height];
  const reversed = (view.madctl & MadctlBit.MirrorLines) !== 0;
  return { axis, reversed, top: reversed ? memoryOf(board).lines - length - offset : offset };
}

/** The clock that the chip really gives: 80 MHz over a whole number, no faster than asked. */
export function clockHzOf({ panel }: Board): number {
  // The slack lets 26.6 stand for a third of 80.
  return Math.round(80e6 / Math.ceil(80 / panel.megahertz - 0.01));
}
