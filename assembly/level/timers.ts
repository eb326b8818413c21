import { Found } from "../collision/found";
import { toTicks } from "../math/numbers";
import { IntList } from "../support/int-list";
import { Level } from "./level";
import { LevelPart } from "./level-part";

const enum Timer {
  Owner,
  Event,
  Due,
  Period,
  Words,
}

/** In place of an object's id: the level's scene. */
export const SCENE_OWNER: i32 = 0;

/** A level's timers, on its clock: they stop while it is paused, and are saved with it. */
export class Timers extends LevelPart {
  /** In the order in which they are due; equal times in the order in which they were set. */
  readonly queue: IntList = new IntList();

  constructor(private readonly level: Level) {
    super();
  }

  static of(level: Level): Timers {
    if (!level._timers) level._timers = new Timers(level);
    return changetype<Timers>(level._timers);
  }

  start(owner: i32, event: i32, seconds: f32, repeats: bool): void {
    const ticks = min(toTicks(seconds), 1 << 30);
    this.cancel(owner, event);
    this.schedule(owner, event, ticks, repeats ? ticks : 0);
  }

  cancel(owner: i32, event: i32): void {
    const queue = this.queue;
    for (let index = queue.length - Timer.Words; index >= 0; index -= Timer.Words) {
      if (queue.get(index) != owner || queue.get(index + Timer.Event) != event) continue;
      queue.remove(index, Timer.Words);
      return;
    }
  }

  update(): void {
    const queue = this.queue;
    const level = this.level;
    while (queue.length && queue.get(Timer.Due) <= level._clock) {
      const owner = queue.get(Timer.Owner);
      const event = queue.get(Timer.Event);
      const period = queue.get(Timer.Period);
      queue.remove(0, Timer.Words);
      const object = level.findById(owner);
      const scene = owner == SCENE_OWNER ? level._scene : null;
      if (period && (object || scene)) this.schedule(owner, event, period, period);
      Found._stack.length = 0;
      if (object) object.onTimer(event);
      if (scene) scene.onTimer(event);
    }
  }

  private schedule(owner: i32, event: i32, ticks: i32, period: i32): void {
    const queue = this.queue;
    const due = this.level._clock + ticks;
    let index = queue.length;
    while (index && queue.get(index - Timer.Words + Timer.Due) > due) index -= Timer.Words;
    queue.insert(index, Timer.Words);
    queue.set(index + Timer.Owner, owner);
    queue.set(index + Timer.Event, event);
    queue.set(index + Timer.Due, due);
    queue.set(index + Timer.Period, period);
  }
}
