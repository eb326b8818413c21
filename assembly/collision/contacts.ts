import { GameObject } from "../objects/game-object";
import { ObjectFlag } from "../objects/object-body";
import { IntList } from "../support/int-list";
import { Found } from "./found";
import { hears, touches } from "./touch";

/** A pair is two objects and one more word. */
export const PAIR_WORDS: i32 = 3;
const PAIR_BYTES: usize = 12;
const COLLIDABLE: i32 = ObjectFlag.InLevel | ObjectFlag.HasBody;

/**
 * Which bodies touch. Contacts are kept in the order of their ids, so events come in an order that
 * does not depend on the grid's history, and a loaded level plays on exactly as the saved one.
 */
export class Contacts {
  /** Pairs whose zones meet, with the sum of their zone counts when they were made. */
  private readonly near: IntList = new IntList();
  /** Pairs that touch, the lower id first, with 1 on their first tick. */
  readonly touching: IntList = new IntList();

  /** Watches a pair until either changes its zone. */
  watch(a: GameObject, b: GameObject): void {
    const pair = this.near.append(PAIR_WORDS);
    store<usize>(pair, changetype<usize>(a));
    store<usize>(pair, changetype<usize>(b), 4);
    store<i32>(pair, a._zoneCount + b._zoneCount, 8);
  }

  clear(): void {
    this.near.length = this.touching.length = 0;
  }

  update(): void {
    this.findNew();
    this.report();
  }

  /** Lists a pair as touching, unless it is already. */
  begin(one: GameObject, other: GameObject, isNew: bool): void {
    const a = one._id < other._id ? one : other;
    const b = one._id < other._id ? other : one;
    a._partner = changetype<usize>(b);
    b._partner = changetype<usize>(a);
    let low = 0;
    let high = this.touching.length / PAIR_WORDS;
    for (let middle = high >> 1; low < high; middle = (low + high) >> 1) {
      const pair = this.touching.address(middle * PAIR_WORDS);
      const order = firstOf(pair) == a ? secondOf(pair)._id - b._id : firstOf(pair)._id - a._id;
      if (!order) return;
      if (order < 0) low = middle + 1;
      else high = middle;
    }
    const pair = this.touching.insert(low * PAIR_WORDS, PAIR_WORDS);
    store<usize>(pair, changetype<usize>(a));
    store<usize>(pair, changetype<usize>(b), 4);
    store<i32>(pair, i32(isNew), 8);
  }

  private findNew(): void {
    const near = this.near;
    const first = near.address(0);
    let end = near.address(near.length);
    if (end == first) return;
    let pair = end - PAIR_BYTES;
    do {
      const a = firstOf(pair);
      const b = secondOf(pair);
      if (a._zoneCount + b._zoneCount == load<i32>(pair, 8)) {
        // Most often one was clear to the left of the other, or above it, before and after the moves.
        const right = b._left - a._left;
        if (right > <i32>a._bodyWidth) {
          if (b._fromLeft - a._fromLeft >= <i32>a._bodyWidth) continue;
        } else if (-right > <i32>b._bodyWidth) {
          if (a._fromLeft - b._fromLeft >= <i32>b._bodyWidth) continue;
        } else if (b._top - a._top > <i32>a._bodyHeight) {
          if (b._fromTop - a._fromTop >= <i32>a._bodyHeight) continue;
        } else if (a._top - b._top > <i32>b._bodyHeight) {
          if (a._fromTop - b._fromTop >= <i32>b._bodyHeight) continue;
        }
        if (!touches(a, b)) continue;
        this.begin(a, b, true);
      }
      end -= PAIR_BYTES;
      memory.copy(pair, end, PAIR_BYTES);
    } while ((pair -= PAIR_BYTES) >= first);
    near.length = <i32>((end - first) >> 2);
  }

  private report(): void {
    const touching = this.touching;
    let end = touching.address(touching.length);
    for (let pair = touching.address(0); pair < end; pair += PAIR_BYTES) {
      const a = firstOf(pair);
      const b = secondOf(pair);
      const isNew = load<i32>(pair, 8);
      const possible = (a._flags & b._flags & COLLIDABLE) == COLLIDABLE && a._level == b._level;
      Found._stack.length = 0;
      if (possible && (isNew || overlap(a, b) || touches(a, b))) {
        store<i32>(pair, 0, 8);
        // Both hear of it even if the first removes one of them: a bullet hits, and the target hurts.
        if (hears(a, b)) {
          if (isNew) a.onCollideEnter(b);
          a.onCollide(b);
        }
        if (hears(b, a)) {
          if (isNew) b.onCollideEnter(a);
          b.onCollide(a);
        }
        continue;
      }
      end -= PAIR_BYTES;
      memory.copy(pair, pair + PAIR_BYTES, end - pair);
      pair -= PAIR_BYTES;
      touching.length -= PAIR_WORDS;
      a._partner = b._partner = 0;
      if (possible) this.watch(a, b);
      if (isNew) continue;
      if (a.alive && hears(a, b)) a.onCollideExit(b);
      if (b.alive && hears(b, a)) b.onCollideExit(a);
    }
  }
}

export function firstOf(pair: usize): GameObject {
  return changetype<GameObject>(load<usize>(pair));
}

export function secondOf(pair: usize): GameObject {
  return changetype<GameObject>(load<usize>(pair, 4));
}

function overlap(a: GameObject, b: GameObject): bool {
  const lastX = <i32>b._bodyWidth - 1;
  const lastY = <i32>b._bodyHeight - 1;
  if (<u32>(b._left - a._left + lastX) >= <u32>(a._bodyWidth + lastX)) return false;
  return <u32>(b._top - a._top + lastY) < <u32>(a._bodyHeight + lastY);
}
