import { Features } from "../support/features";
import { ReferenceList } from "../support/reference-list";
import { Loop } from "./loop";
import { Transition } from "./transition";

/** A change of scene or map. It waits until the tick is over, so asking for one is always safe. */
export abstract class Change {
  /** No game code is running, so this may collect garbage. */
  abstract apply(): void;
}

export class Changes {
  @lazy static readonly queue: ReferenceList = new ReferenceList();
  static transition: Transition | null = null;
  /** How many of the transition's ticks the screen is covered by. */
  static cover: i32 = 0;
  static closing: bool = false;
}

export function requestChange(change: Change, transition: Transition | null): void {
  if (Features.network && Loop.mirrored) return;
  Changes.queue.push(change);
  if (!transition || Changes.closing) return;
  Changes.transition = transition;
  Changes.cover = min(Changes.cover, transition._ticks - 1);
  Changes.closing = true;
}

/** Moves the transition on by a tick, and makes the changes once nothing is left to wait for. */
export function advanceChanges(): void {
  const transition = Changes.transition;
  if (transition) {
    if (Changes.closing && ++Changes.cover < transition._ticks) return;
    if (!Changes.closing && --Changes.cover <= 0) Changes.transition = null;
    Changes.closing = false;
  }
  // A change stays queued while it is made, which keeps the collector off it.
  while (Changes.queue.length) {
    Changes.queue.at<Change>(0).apply();
    Changes.queue.remove(0, 1);
    if (Changes.closing) return;
  }
}

export function drawTransition(): void {
  const transition = Changes.transition;
  if (transition) transition.draw(<f32>Changes.cover / <f32>transition._ticks);
}
