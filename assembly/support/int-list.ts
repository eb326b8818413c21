/**
 * A growable run of 32-bit words without bounds checks, for the engine's own tables. It never
 * shrinks, so a steady game stops allocating.
 */
export class IntList {
  length: i32 = 0;
  private capacity: i32 = 0;
  private words: StaticArray<i32> = new StaticArray<i32>(0);

  @inline address(index: i32): usize {
    return changetype<usize>(this.words) + ((<usize>index) << 2);
  }

  @inline get(index: i32): i32 {
    return load<i32>(this.address(index));
  }

  @inline set(index: i32, value: i32): void {
    store<i32>(this.address(index), value);
  }

  /** Adds `count` words at the end, and returns their address. */
  @inline append(count: i32): usize {
    const index = this.length;
    if (index + count > this.capacity) this.grow(index + count);
    this.length = index + count;
    return this.address(index);
  }

  /** Opens a gap of `count` words, and returns its address. */
  insert(index: i32, count: i32): usize {
    const end = this.append(count);
    const gap = this.address(index);
    memory.copy(gap + (count << 2), gap, end - gap);
    return gap;
  }

  remove(index: i32, count: i32): void {
    this.length -= count;
    memory.copy(this.address(index), this.address(index + count), (this.length - index) << 2);
  }

  private grow(needed: i32): void {
    this.capacity = needed + (needed >> 1) + 8;
    const words = new StaticArray<i32>(this.capacity);
    memory.copy(changetype<usize>(words), this.address(0), this.length << 2);
    this.words = words;
  }
}
