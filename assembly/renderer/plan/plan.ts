import { ListHeader } from "../../interface/display-list";
import { BAND_BYTES, ScrollAxis } from "../../interface/renderer";
import { CHOSEN_WINDOWS, Region, WINDOW_BYTES, WINDOW_TABLE_BYTES } from "../arena";
import { Box } from "../box";
import { List } from "../list";
import { Screen } from "../screen";
import { CellMap, Cells } from "./cells";
import { compareCells, Comparison } from "./compare";
import { Effort } from "./effort";
import { markSuspectCells } from "./list-diff";
import { Edge, Windows } from "./windows";

/** What a frame sends: the panel's scroll position, then windows. Costs are in pixel times. */
export class Plan {
  static scroll: i32 = 0;
  static windowCount: i32 = 0;
  private static cost: i32 = 0;

  @inline static edge(window: i32, edge: Edge): i32 {
    const address = CHOSEN_WINDOWS + window * WINDOW_BYTES + edge;
    return Region.get<u16>(address, CHOSEN_WINDOWS, Plan.windowCount * WINDOW_BYTES);
  }

  static fullRedraw(scroll: i32): void {
    Plan.scroll = scroll;
    Plan.windowCount = 1;
    Plan.cost = costOf(Screen.width, Screen.height);
    Plan.setCorner(Edge.Left, 0, 0);
    Plan.setCorner(Edge.Right, Screen.width, Screen.height);
  }

  /** Chooses the cheapest of a full redraw, the changes, and a scroll with what then remains. */
  static update(old: usize, list: usize): void {
    const scroll = Plan.scroll;
    Plan.fullRedraw(scroll);
    Comparison.old = old;
    Comparison.list = list;
    const fullCost = Plan.cost;
    const dx = List.i32(list + ListHeader.CameraX) - List.i32(old + ListHeader.CameraX);
    const dy = List.i32(list + ListHeader.CameraY) - List.i32(old + ListHeader.CameraY);
    Effort.startFrame(dx != 0, dy != 0);
    const moved = Screen.scrollAxis == ScrollAxis.Y ? dy : dx;
    const side = Screen.scrollSide();
    if (Screen.scrollAxis == ScrollAxis.None || moved == 0 || moved <= -side || moved >= side) {
      Plan.consider(scroll, 0);
    } else {
      Plan.consider(scroll, Effort.scrollingWins ? moved : 0);
      if (Effort.worthRetrial(Plan.cost)) {
        Plan.consider(scroll, Effort.scrollingWins ? 0 : moved);
        Effort.noteRetrial(Plan.scroll != scroll || Plan.cost == fullCost, Plan.cost);
      }
    }
    Effort.endFrame(fullCost - Plan.cost);
  }

  /** Plans the frame with the panel scrolled on by `moved`, and keeps that plan if it is cheaper. */
  private static consider(oldScroll: i32, moved: i32): void {
    const side = Screen.scrollSide();
    const alongY = Screen.scrollAxis == ScrollAxis.Y;
    markSuspectCells(Comparison.old, Comparison.list, alongY ? 0 : moved, alongY ? moved : 0);
    const thinEdge = moved != 0 && Effort.cheaperToSend(measureEdge(moved));
    if (moved != 0 && !thinEdge)
      Cells.mark(CellMap.Suspect, Box.left, Box.top, Box.right, Box.bottom);
    if (!Effort.worthComparing(Cells.suspectArea())) return;
    Comparison.shift = moved < 0 ? moved + side : moved;
    Comparison.area = 0;
    Windows.clear();
    if (moved != 0) compareCells(CellMap.Urgent, Plan.cost);
    Windows.closeGroup();
    if (thinEdge) {
      Comparison.area += measureEdge(moved);
      Windows.add(Box.left, Box.top, Box.right, Box.bottom);
    }
    compareCells(CellMap.Suspect, Plan.cost);
    if (Comparison.area > Plan.cost) return;
    Windows.closeGroup();

    const scroll = (oldScroll + Comparison.shift) % side;
    let cost = moved == 0 ? 0 : Screen.windowCost >> 2;
    for (let window = Windows.start; window < Windows.end; window += WINDOW_BYTES) {
      const left = Windows.get(window, Edge.Left);
      const top = Windows.get(window, Edge.Top);
      const width = Windows.get(window, Edge.Right) - left;
      const height = Windows.get(window, Edge.Bottom) - top;
      const length = alongY ? height : width;
      // A window that spans the seam of the panel's memory goes out as two.
      const split = length < side && (((alongY ? top : left) + scroll) % side) + length > side;
      cost += costOf(width, height) + (split ? Screen.windowCost + Screen.bandCost : 0);
    }
    if (cost < Plan.cost) Plan.keepWindows(scroll, cost);
  }

  private static keepWindows(scroll: i32, cost: i32): void {
    Plan.scroll = scroll;
    Plan.cost = cost;
    Plan.windowCount = i32(Windows.end - Windows.start) / WINDOW_BYTES;
    for (let offset = 0; offset < Plan.windowCount * WINDOW_BYTES; offset += 4) {
      const corner = Windows.start + offset;
      Plan.setCorner(offset, Windows.get(corner, Edge.Left), Windows.get(corner, Edge.Top));
    }
  }

  @inline private static setCorner(offset: i32, x: i32, y: i32): void {
    Region.set<i32>(CHOSEN_WINDOWS + offset, x | (y << 16), CHOSEN_WINDOWS, WINDOW_TABLE_BYTES);
  }
}

/** What scrolls out at one edge comes back in at the other. Leaves that in the Box; returns its area. */
function measureEdge(moved: i32): i32 {
  const start = moved > 0 ? Screen.scrollSide() - moved : 0;
  if (Screen.scrollAxis == ScrollAxis.Y) Box.set(0, start, Screen.width, start + abs(moved));
  else Box.set(start, 0, start + abs(moved), Screen.height);
  return Box.visibleArea();
}

function costOf(width: i32, height: i32): i32 {
  const moreBands = (height - 1) / (BAND_BYTES / 2 / width);
  return Screen.windowCost + width * height + moreBands * Screen.bandCost;
}
