import { DataStream } from "../saves/data-stream";
import { collectUnderPressure } from "../support/collector";
import { SortedMap } from "../support/sorted-map";

/** Replicas that are no objects. An object's has the object's id. */
export const enum Special {
  Level = -4,
  Tiles = -3,
  /** The own data of a transparent scene on top, and of the one that has the level. */
  Overlay = -2,
  Scene = -1,
}

/** How a datagram names a replica: by a number that is always negative. It is its own inverse. */
export function wireName(id: i32): i32 {
  return Special.Level - 1 - id;
}

/** No image is longer: it is made in the buffer that saves use. */
export const MAX_IMAGE_WORDS: i32 = 2048;

const NO_WORDS: StaticArray<i32> = [];

/**
 * The serialized image of one thing. The server notes in which update each word last changed, so
 * one copy serves every client, whatever it has acknowledged. An object's first word is its
 * ClassID, or 0 once it is removed.
 */
export class Replica {
  words: StaticArray<i32> = NO_WORDS;
  /** On the server: for each word, and the latest of those. */
  changedIn: StaticArray<i32> = NO_WORDS;
  lastChange: i32 = 0;
  /** On a client: the range of words that have arrived, and are not applied yet. */
  dirtyStart: i32 = MAX_IMAGE_WORDS;
  dirtyEnd: i32 = 0;
  /** On a client: where in the image the game's own data starts. */
  ownData: i32 = MAX_IMAGE_WORDS << 2;
  /** On a client: where the object should be, and in how many ticks. */
  targetLeft: i32 = 0;
  targetTop: i32 = 0;
  glideTicks: i32 = 0;

  word(index: i32): i32 {
    return index < this.words.length ? unchecked(this.words[index]) : 0;
  }

  /** On the server. A zero in a new word is sent only if `always`: a client starts with zeros. */
  record(index: i32, value: i32, update: i32, always: bool): void {
    const isNew = index >= this.changedIn.length || !unchecked(this.changedIn[index]);
    if (this.word(index) == value && !(always && isNew)) return;
    this.set(index, value);
    this.changedIn = holding(this.changedIn, index);
    unchecked((this.changedIn[index] = this.lastChange = update));
  }

  /**
   * On the server: takes what a stream has written. The last word is always sent, and first, so
   * that each end allocates the image once, and whole.
   */
  recordImage(image: DataStream, update: i32, withZeros: bool): void {
    const last = (image._position - 1) >> 2;
    memory.fill(image._start + image._position, 0, -image._position & 3);
    for (let index = last; index >= 0; index--) {
      this.record(
        index,
        load<i32>(image._start + (index << 2)),
        update,
        withZeros || index == last,
      );
    }
  }

  /** On a client. A word comes again until it is acknowledged, and is news only the first time. */
  patch(index: i32, value: i32): void {
    if (index < this.words.length && unchecked(this.words[index]) == value) return;
    this.set(index, value);
    this.markChanged(index);
  }

  markChanged(index: i32): void {
    this.dirtyStart = min(this.dirtyStart, index);
    this.dirtyEnd = max(this.dirtyEnd, index + 1);
  }

  markApplied(): void {
    this.dirtyStart = MAX_IMAGE_WORDS;
    this.dirtyEnd = 0;
  }

  private set(index: i32, value: i32): void {
    this.words = holding(this.words, index);
    unchecked((this.words[index] = value));
  }
}

function holding(words: StaticArray<i32>, index: i32): StaticArray<i32> {
  if (index < words.length) return words;
  const longer = new StaticArray<i32>(max(index + 1, words.length + (words.length >> 1)));
  memory.copy(changetype<usize>(longer), changetype<usize>(words), words.length << 2);
  return longer;
}

/** Replicas by id. Loops step through it by two. */
export class Replicas extends SortedMap {
  @inline idAt(index: i32): i32 {
    return this.get(index);
  }

  @inline replicaAt(index: i32): Replica {
    return changetype<Replica>(this.get(index + 1));
  }

  /** Makes it if there is none. */
  of(id: i32): Replica {
    const known = this.valueOf(id, 0);
    if (known) return changetype<Replica>(known);
    // One update can bring the objects of many ticks, more than the collector leaves room for.
    collectUnderPressure();
    const replica = new Replica();
    this.put(id, changetype<i32>(replica), 0);
    __link(changetype<usize>(this), changetype<usize>(replica), true);
    return replica;
  }

  /** The collector calls this. */
  @unsafe private __visit(cookie: u32): void {
    for (let index = 1; index < this.length; index += 2) __visit(this.get(index), cookie);
  }
}
