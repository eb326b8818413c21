// Nothing is sent while the renderer plans, so planning has to pay for itself. Frames come in runs
// that look alike: what was not worth trying in the last few is only tried again now and then.

import { Screen } from "../screen";

/** The frames between two trials of whichever lost, scrolling or not. */
const RETRIAL_FRAMES: i32 = 32;
const LONGEST_PAUSE: i32 = 31;
/** Comparing this many pixels takes about as long as opening a window, on a 240 MHz chip. */
const COMPARED_PIXELS_PER_WINDOW: i32 = 1000;

export class Effort {
  /** Whether scrolling won when it was last tried against not scrolling. */
  static scrollingWins: bool = true;
  private static untilRetrial: i32 = 0;
  private static costAtTrial: i32 = 0;

  /** Frames for which comparisons of most of the screen are left out, and the next such pause. */
  private static paused: i32 = 0;
  private static nextPause: i32 = 0;
  private static motion: i32 = 0;
  /** The largest such comparison of this frame; -1 if one was left out. */
  private static largeArea: i32 = 0;

  static reset(): void {
    Effort.scrollingWins = true;
    Effort.motion = Effort.paused = Effort.nextPause = 0;
  }

  /** A camera that turns begins a new run of frames. One that rests may just be moving slowly. */
  static startFrame(movesX: bool, movesY: bool): void {
    const motion = i32(movesX) + i32(movesY) * 2;
    Effort.largeArea = 0;
    if (motion == 0 || motion == Effort.motion) return;
    Effort.motion = motion;
    Effort.untilRetrial = Effort.paused = Effort.nextPause = 0;
  }

  /** Whether to compare an area of suspect pixels, rather than send the whole screen. */
  static worthComparing(area: i32): bool {
    if (area * 4 < Screen.width * Screen.height * 3) return true;
    Effort.largeArea = Effort.paused > 0 ? -1 : max(Effort.largeArea, area);
    return Effort.paused == 0;
  }

  /** Whether a thin strip of this area takes less time on the bus than comparing its cells would. */
  static cheaperToSend(area: i32): bool {
    return area <= Screen.windowCost * 4;
  }

  /** Whether to try the usual loser as well, now that the usual winner costs this much. */
  static worthRetrial(cost: i32): bool {
    const dear =
      cost > Effort.costAtTrial * 2 + Screen.windowCost * 4 ||
      cost * 2 > Screen.width * Screen.height;
    return --Effort.untilRetrial < 0 || dear;
  }

  static noteRetrial(scrollingWins: bool, cost: i32): void {
    Effort.scrollingWins = scrollingWins;
    Effort.untilRetrial = RETRIAL_FRAMES - 1;
    Effort.costAtTrial = cost;
  }

  /** `saved` is what the plan costs less than a full redraw. */
  static endFrame(saved: i32): void {
    if (Effort.largeArea == 0) return;
    if (Effort.largeArea < 0) {
      Effort.paused--;
    } else if (saved < (Effort.largeArea / COMPARED_PIXELS_PER_WINDOW) * Screen.windowCost) {
      Effort.paused = Effort.nextPause;
      Effort.nextPause = min(Effort.nextPause * 2 + 1, LONGEST_PAUSE);
    } else {
      Effort.paused = Effort.nextPause = 0;
    }
  }
}
