import { Found } from "../collision/found";
import { GameObject } from "../objects/game-object";
import { ReferenceList } from "../support/reference-list";

/** Objects in the order of their ids. */
export class ObjectList extends ReferenceList {
  object(index: i32): GameObject {
    return this.at<GameObject>(index);
  }

  find(id: i32): GameObject | null {
    const index = this.indexOf(id);
    return index < 0 ? null : this.object(index);
  }

  /** Adds or removes an object, unless it is in or out already. */
  include(object: GameObject, included: bool): void {
    const index = this.indexOf(object._id);
    if (included == index >= 0) return;
    if (included) this.put(~index, changetype<usize>(object));
    else this.remove(index, 1);
  }

  /** Copies the list to the query stack, where a loop is safe from any change to it. */
  snapshot(): usize {
    const copy = Found._stack.insert(Found._stack.length, this.length);
    memory.copy(copy, this.address(0), this.length << 2);
    return copy;
  }

  /** The complement of where it would go, if it is not there. */
  private indexOf(id: i32): i32 {
    let low = 0;
    // It tries the end first, where new objects go and from where a level is emptied.
    for (let high = this.length, middle = high - 1; low < high; middle = (low + high) >> 1) {
      const order = this.object(middle)._id - id;
      if (!order) return middle;
      if (order < 0) low = middle + 1;
      else high = middle;
    }
    return ~low;
  }
}

export function objectAt(slot: usize): GameObject {
  return changetype<GameObject>(load<usize>(slot));
}
