import { IntList } from "./int-list";

/** Objects of any class. One list class for all costs far less code than an Array for each. */
export class ReferenceList extends IntList {
  @inline at<T>(index: i32): T {
    return changetype<T>(this.get(index));
  }

  @inline push<T>(item: T): void {
    this.put(this.length, changetype<usize>(item));
  }

  put(index: i32, item: usize): void {
    store<usize>(this.insert(index, 1), item);
    __link(changetype<usize>(this), item, true);
  }

  /** The collector calls this. */
  @unsafe private __visit(cookie: u32): void {
    for (let index = 0; index < this.length; index++) __visit(this.get(index), cookie);
  }
}
