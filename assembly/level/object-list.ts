import { GameObject } from "../objects/game-object";

/** Objects in the order of their ids. A loop over `cursor` survives any change to the list. */
export class ObjectList {
  readonly items: GameObject[] = [];
  /** The index that a loop has reached, and where it ends: what is added behind that waits. */
  cursor: i32 = 0;
  end: i32 = 0;
  /** The id of a visited object that took itself out, so that it is not visited again. */
  private lastVisited: i32 = 0;

  @inline get length(): i32 {
    return this.items.length;
  }

  @inline at(index: i32): GameObject {
    return changetype<GameObject>(load<usize>(this.items.dataStart + ((<usize>index) << 2)));
  }

  begin(): void {
    this.cursor = -1;
    this.end = this.length;
    this.lastVisited = 0;
  }

  /** Steps the cursor, and returns whether it is on an object. */
  @inline next(): bool {
    return ++this.cursor < this.end;
  }

  find(id: i32): GameObject | null {
    const index = this.lowerBound(id);
    return index < this.length && this.at(index)._id == id ? this.at(index) : null;
  }

  add(object: GameObject): void {
    if (this.find(object._id)) return;
    const index = this.lowerBound(object._id);
    const last = this.items.push(object) - 1;
    const slot = this.items.dataStart + (index << 2);
    memory.copy(slot + 4, slot, (last - index) << 2);
    store<usize>(slot, changetype<usize>(object));
    const behind = index <= this.cursor || object._id <= this.lastVisited;
    if (behind || index < this.end) this.end++;
    if (behind) this.cursor++;
  }

  remove(object: GameObject): void {
    if (this.find(object._id) == object) this.removeAt(this.lowerBound(object._id));
  }

  removeAt(index: i32): void {
    if (index == this.cursor) this.lastVisited = max(this.lastVisited, this.at(index)._id);
    if (index <= this.cursor) this.cursor--;
    if (index < this.end) this.end--;
    const slot = this.items.dataStart + (index << 2);
    memory.copy(slot, slot + 4, (this.length - 1 - index) << 2);
    this.items.pop();
  }

  private lowerBound(id: i32): i32 {
    let low = 0;
    let high = this.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.at(middle)._id < id) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
