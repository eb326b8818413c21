// A level's timers run on its clock: they stop while it is paused, and are saved with it. They are
// kept in the order in which they are due; equal times in the order in which they were set.
import { toTicks } from "../math/numbers";
import { link, Use } from "../support/features";
import { Level } from "./level";

const enum Timer {
  Owner,
  Event,
  Due,
  Period,
  Words,
}

/** In place of an object's id: the level's scene. */
export const SCENE_OWNER: i32 = 0;

export function startTimer(
  level: Level,
  owner: i32,
  event: i32,
  seconds: f32,
  repeats: bool,
): void {
  link(Use.timers);
  const ticks = min(toTicks(seconds), 1 << 30);
  cancelTimer(level, owner, event);
  schedule(level, owner, event, ticks, repeats ? ticks : 0);
}

export function cancelTimer(level: Level, owner: i32, event: i32): void {
  const queue = level._timers;
  for (let index = queue.length - Timer.Words; index >= 0; index -= Timer.Words) {
    if (queue.get(index) != owner || queue.get(index + Timer.Event) != event) continue;
    queue.remove(index, Timer.Words);
    return;
  }
}

/** An object's timers go with it to another level, each with the time that it has left. */
export function moveTimers(owner: i32, from: Level, to: Level): void {
  const queue = from._timers;
  for (let index = 0; index < queue.length;) {
    if (queue.get(index) != owner) {
      index += Timer.Words;
      continue;
    }
    const left = queue.get(index + Timer.Due) - from._clock;
    schedule(to, owner, queue.get(index + Timer.Event), left, queue.get(index + Timer.Period));
    queue.remove(index, Timer.Words);
  }
}

export function runTimers(level: Level): void {
  const queue = level._timers;
  while (queue.length && queue.get(Timer.Due) <= level._clock) {
    const owner = queue.get(Timer.Owner);
    const event = queue.get(Timer.Event);
    const period = queue.get(Timer.Period);
    queue.remove(0, Timer.Words);
    const object = level.findById(owner);
    const scene = owner == SCENE_OWNER ? level._scene : null;
    if (period && (object || scene)) schedule(level, owner, event, period, period);
    if (object) object.onTimer(event);
    if (scene) scene.onTimer(event);
  }
}

function schedule(level: Level, owner: i32, event: i32, ticks: i32, period: i32): void {
  const queue = level._timers;
  const due = level._clock + ticks;
  let index = queue.length;
  while (index && queue.get(index - Timer.Words + Timer.Due) > due) index -= Timer.Words;
  const timer = queue.insert(index, Timer.Words);
  store<i32>(timer, owner, Timer.Owner * 4);
  store<i32>(timer, event, Timer.Event * 4);
  store<i32>(timer, due, Timer.Due * 4);
  store<i32>(timer, period, Timer.Period * 4);
}
