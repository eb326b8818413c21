import { IntList } from "./int-list";

/** Whole numbers by key, as key and value pairs in key order. */
export class SortedMap extends IntList {
  /** The index of the first pair whose key is not below `key`. */
  lowerBound(key: i32): i32 {
    let low = 0;
    let high = this.length >> 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.get(middle << 1) < key) low = middle + 1;
      else high = middle;
    }
    return low << 1;
  }

  valueOf(key: i32, fallback: i32): i32 {
    const index = this.lowerBound(key);
    return this.holds(index, key) ? this.get(index + 1) : fallback;
  }

  /** Stores a value, or forgets the key when the value is the `usual` one. */
  put(key: i32, value: i32, usual: i32): void {
    const index = this.lowerBound(key);
    if (this.holds(index, key)) this.remove(index, 2);
    if (value == usual) return;
    const pair = this.insert(index, 2);
    store<i32>(pair, key);
    store<i32>(pair, value, 4);
  }

  private holds(index: i32, key: i32): bool {
    return index < this.length && this.get(index) == key;
  }
}
