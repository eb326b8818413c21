import { Draw } from "../graphics/draw";
import { Screen } from "../graphics/screen";
import { toTicks } from "../math/numbers";

/** Covers the screen, hides a change of scene or map, and uncovers it. Extend it for your own. */
export abstract class Transition {
  /** @internal */
  readonly _ticks: i32;

  /** Each half takes `seconds`. The scene stands still during the first. */
  constructor(
    seconds: f32 = 0.25,
    protected readonly color: i32 = 0,
  ) {
    this._ticks = toTicks(seconds);
  }

  /** Covers a part of the screen, from none at 0 to all of it at 1. */
  abstract draw(covered: f32): void;
}

/** Two curtains that meet in the middle. */
export class Curtains extends Transition {
  draw(covered: f32): void {
    const width = <i32>ceil<f32>((<f32>Screen.width / 2) * covered);
    Draw.rectangle(0, 0, width, Screen.height, this.color);
    Draw.rectangle(Screen.width - width, 0, width, Screen.height, this.color);
  }
}

const SLAT: i32 = 24;

/** Horizontal slats that close. */
export class Blinds extends Transition {
  draw(covered: f32): void {
    const height = <i32>ceil<f32>(<f32>SLAT * covered);
    for (let y = 0; y < Screen.height; y += SLAT) {
      Draw.rectangle(0, y, Screen.width, height, this.color);
    }
  }
}
