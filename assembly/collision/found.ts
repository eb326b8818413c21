import { Fault } from "../interface/faults";
import { GameObject } from "../objects/game-object";
import { raise } from "../support/fault";
import { IntList } from "../support/int-list";

/**
 * The objects that a query found, in the order of their ids. It allocates nothing, and later
 * queries leave it alone. It lasts until the `update` or other callback that asked returns.
 */
@unmanaged
export class Found {
  /** @internal The results of all queries of the running callback, one after another. */
  @lazy static readonly _stack: IntList = new IntList();

  /** How many objects were found. */
  get length(): i32 {
    return changetype<i32>(this) & 0xffff;
  }

  /** One of the objects, also as `found[index]`. It may have been removed since. */
  @operator("[]") at(index: i32): GameObject {
    const position = (changetype<i32>(this) >>> 16) + index;
    if (<u32>index >= <u32>this.length || position >= Found._stack.length) {
      raise(Fault.NotFound, index, this.length);
    }
    return stacked(position);
  }

  [key: number]: GameObject;

  /** @internal Everything on the stack from `start` on. */
  static _since(start: i32): Found {
    if (Found._stack.length > 0xffff) raise(Fault.OutOfMemory);
    return changetype<Found>((start << 16) | (Found._stack.length - start));
  }
}

export function stacked(position: i32): GameObject {
  return changetype<GameObject>(Found._stack.get(position));
}

export function stack(object: GameObject): void {
  store<usize>(Found._stack.append(1), changetype<usize>(object));
}
