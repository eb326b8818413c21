import { Controller } from "./controller";
import { Pawn } from "./pawn";

/** Plays back buttons, then holds none: a ghost, a demo or a cut scene. */
export class ReplayController extends Controller {
  private step: i32 = 0;
  private elapsed: i32 = 0;

  /** `steps` holds pairs: for how many ticks, and which Button bits. */
  constructor(private readonly steps: i32[]) {
    super();
  }

  /** Whether it has played every step. */
  get finished(): bool {
    return this.step + 1 >= this.steps.length;
  }

  think(_pawn: Pawn): i32 {
    while (!this.finished && this.steps[this.step] <= 0) this.step += 2;
    if (this.finished) return 0;
    const buttons = this.steps[this.step + 1];
    if (++this.elapsed >= this.steps[this.step]) {
      this.step += 2;
      this.elapsed = 0;
    }
    return buttons;
  }
}

/** Passes on another controller's buttons, and notes them for a ReplayController. */
export class RecordingController extends Controller {
  /** The recording. It grows by 8 bytes with each change of buttons. */
  readonly steps: i32[] = [];

  constructor(private readonly source: Controller) {
    super();
  }

  think(pawn: Pawn): i32 {
    const buttons = this.source.think(pawn);
    const last = this.steps.length - 2;
    if (last >= 0 && this.steps[last + 1] == buttons) {
      this.steps[last] += 1;
    } else {
      this.steps.push(1);
      this.steps.push(buttons);
    }
    return buttons;
  }
}
