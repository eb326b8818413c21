import {
  Band,
  MAX_WINDOWS,
  Region,
  SCRATCH_WINDOWS,
  WINDOW_BYTES,
  WINDOW_TABLE_BYTES,
} from "../arena";
import { Screen } from "../screen";

/** A window's u16 fields, in screen pixels. Right and bottom lie outside it. */
export const enum Edge {
  Left = 0,
  Top = 2,
  Right = 4,
  Bottom = 6,
}

/** Rectangles come from top to bottom, but for those of one piece, which is at most this tall. */
export const TALLEST_PIECE: i32 = 24;
/** How many of the latest windows a new rectangle may join at once. */
const RECENT_WINDOWS: i32 = 24;

/**
 * Gathers changed rectangles, top to bottom, into windows. Two are merged when the pixels that this
 * wastes cost less than opening a window; cheap merges go first, so that they are not pre-empted.
 */
export class Windows {
  static start: usize = 0;
  static end: usize = 0;
  /** Windows before this one are settled. */
  private static group: usize = 0;
  private static limit: usize = 0;

  /** Starts the first of two groups, which may take half of the table. */
  static clear(): void {
    Windows.start = Windows.end = Windows.group = Band.free + SCRATCH_WINDOWS;
    Windows.limit = Windows.start + (MAX_WINDOWS / 2) * WINDOW_BYTES;
  }

  /** Settles the windows so far; later ones are not merged with them. */
  static closeGroup(): void {
    Windows.mergeAll(Screen.windowCost >> 1);
    while (Windows.mergeAll(Screen.windowCost));
    Windows.group = Windows.end;
    Windows.limit = Windows.start + WINDOW_TABLE_BYTES;
  }

  @inline static get(window: usize, edge: Edge): i32 {
    return Region.get<u16>(window + edge, Windows.start, Windows.end - Windows.start);
  }

  static add(left: i32, top: i32, right: i32, bottom: i32): void {
    let least = (Screen.windowCost >> 3) + 1;
    let best: usize = Windows.end;
    const recent = min(i32(Windows.end - Windows.group), RECENT_WINDOWS * WINDOW_BYTES);
    for (let window = Windows.end - recent; window < Windows.end; window += WINDOW_BYTES) {
      if (Windows.get(window, Edge.Bottom) + 2 < top) continue;
      const waste = Windows.waste(window, left, top, right, bottom);
      if (waste >= least) continue;
      least = waste;
      best = window;
    }
    if (best != Windows.end) {
      Windows.extend(best, left, top, right, bottom);
      return;
    }
    if (Windows.end == Windows.limit) Windows.makeRoom();
    Windows.end += WINDOW_BYTES;
    Windows.put(Windows.end - WINDOW_BYTES, left, top, right, bottom);
  }

  private static makeRoom(): void {
    const roomy = Windows.limit - (MAX_WINDOWS / 8) * WINDOW_BYTES;
    for (let most = Screen.windowCost / 2 + 1; Windows.end > roomy; most *= 2)
      Windows.mergeAll(most);
  }

  /** Merges pairs that waste at most `most` pixels, and tells whether there were any. */
  private static mergeAll(most: i32): bool {
    const end = Windows.end;
    let kept = Windows.group;
    for (let window = Windows.group; window < end; window += WINDOW_BYTES) {
      let right = Windows.get(window, Edge.Right);
      if (right == 0) continue;
      let left = Windows.get(window, Edge.Left);
      let top = Windows.get(window, Edge.Top);
      let bottom = Windows.get(window, Edge.Bottom);
      for (let other = window + WINDOW_BYTES; other < end; other += WINDOW_BYTES) {
        if (Windows.get(other, Edge.Right) == 0) continue;
        if ((Windows.get(other, Edge.Top) - TALLEST_PIECE - bottom) * (right - left) > most) break;
        if (Windows.waste(other, left, top, right, bottom) > most) continue;
        left = min(left, Windows.get(other, Edge.Left));
        top = min(top, Windows.get(other, Edge.Top));
        right = max(right, Windows.get(other, Edge.Right));
        bottom = max(bottom, Windows.get(other, Edge.Bottom));
        Windows.set(other, Edge.Right, 0);
      }
      Windows.put(kept, left, top, right, bottom);
      kept += WINDOW_BYTES;
    }
    Windows.end = kept;
    return kept < end;
  }

  /** The pixels that a window and a rectangle would send more as one than as two. */
  @inline private static waste(window: usize, left: i32, top: i32, right: i32, bottom: i32): i32 {
    const ownLeft = Windows.get(window, Edge.Left);
    const ownTop = Windows.get(window, Edge.Top);
    const ownRight = Windows.get(window, Edge.Right);
    const ownBottom = Windows.get(window, Edge.Bottom);
    const width = max(right, ownRight) - min(left, ownLeft);
    const height = max(bottom, ownBottom) - min(top, ownTop);
    return (
      width * height - (right - left) * (bottom - top) - (ownRight - ownLeft) * (ownBottom - ownTop)
    );
  }

  private static extend(window: usize, left: i32, top: i32, right: i32, bottom: i32): void {
    Windows.put(
      window,
      min(left, Windows.get(window, Edge.Left)),
      min(top, Windows.get(window, Edge.Top)),
      max(right, Windows.get(window, Edge.Right)),
      max(bottom, Windows.get(window, Edge.Bottom)),
    );
  }

  @inline private static put(window: usize, left: i32, top: i32, right: i32, bottom: i32): void {
    Windows.set(window, Edge.Left, left);
    Windows.set(window, Edge.Top, top);
    Windows.set(window, Edge.Right, right);
    Windows.set(window, Edge.Bottom, bottom);
  }

  @inline private static set(window: usize, edge: Edge, value: i32): void {
    Region.set<u16>(window + edge, u16(value), Windows.start, WINDOW_TABLE_BYTES);
  }
}
