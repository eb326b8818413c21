import { Level } from "../level/level";
import { cancelTimer, SCENE_OWNER, startTimer } from "../level/timers";
import { Serializable } from "../saves/serializable";

/**
 * One state of the game: a splash, a menu, play, pause. Only the scene on top of the stack runs.
 * Override `serialize` too if it has state of its own to save.
 */
export class Scene extends Serializable {
  /** The scene's objects and terrain. */
  readonly level: Level = new Level();
  /** Whether the scene below is drawn first, as it is under a pause menu. */
  transparent: bool = false;
  /** @internal */ _name: string = "";

  constructor() {
    super();
    this.level._scene = this;
  }

  /** The name that it was added under. */
  get name(): string {
    return this._name;
  }

  /** Calls `onTimer(event)` once, after a delay. It replaces a timer with the same event. */
  after(seconds: f32, event: i32 = 0): void {
    startTimer(this.level, SCENE_OWNER, event, seconds, false);
  }

  /** Calls `onTimer(event)` again and again. It replaces a timer with the same event. */
  every(seconds: f32, event: i32 = 0): void {
    startTimer(this.level, SCENE_OWNER, event, seconds, true);
  }

  /** Stops a timer. */
  cancelTimer(event: i32 = 0): void {
    cancelTimer(this.level, SCENE_OWNER, event);
  }

  /** Called when it goes on the stack: load the map and add the objects here. */
  start(): void {}

  /** Called each tick, after its level has run. `dt` is always 1/60 of a second. */
  update(_dt: f32): void {}

  /** Draws behind the level, in screen positions. */
  drawBackground(): void {}

  /** Draws over the level, in screen positions: the HUD, a menu. */
  draw(): void {}

  /** Called when it leaves the stack. */
  destroy(): void {}

  /** Called when another scene is pushed over it. */
  onPause(): void {}

  /** Called when it is on top again. */
  onResume(): void {}

  /** Called when `Level.travel` has loaded the new map. */
  onTravel(): void {}

  /** Called when a timer is due. */
  onTimer(_event: i32): void {}
}
