import { ObjectList } from "../level/object-list";
import { GameObject } from "../objects/game-object";
import { ObjectFlag } from "../objects/object-body";
import { stack } from "./found";
import { bothOrdered } from "./zones";

/** A cell is two zone squares each way: the corner without its lowest bits. */
const CELL_MASK: i32 = ~0x00010001;
/** A zone that spans more squares goes on a list that every search reads. */
const LONGEST_SPAN: i32 = 5;
const FIRST_BUCKET_BITS: i32 = 4;

/** Finds objects by zone: a hash table of cells, each zone filed under its first corner. */
export class ZoneGrid {
  private buckets: StaticArray<usize> = new StaticArray<usize>(1 << FIRST_BUCKET_BITS);
  private hashShift: i32 = 32 - FIRST_BUCKET_BITS;
  private oversize: usize = 0;
  /** The longest span in the table on each axis: how far before an area a search must start. */
  private reach: i32 = 0;

  constructor(private readonly objects: ObjectList) {}

  /** Makes room for one more object, before the level lists it. */
  reserve(): void {
    if (this.objects.length < this.buckets.length) return;
    this.buckets = new StaticArray<usize>(this.buckets.length << 1);
    this.hashShift--;
    this.oversize = 0;
    for (let index = 0; index < this.objects.length; index++) this.link(this.objects.at(index));
  }

  /** Files an object under its zone. */
  link(object: GameObject): void {
    const span = object._zoneMax - object._zoneMin;
    if (bothOrdered(span, this.reach, 0, 0)) {
      object._flags &= ~ObjectFlag.Oversize;
    } else {
      const oversize = max(span & 0xffff, span >> 16) > LONGEST_SPAN;
      object._set(ObjectFlag.Oversize, oversize);
      if (!oversize) {
        const reach = this.reach;
        this.reach = max(span & 0xffff, reach & 0xffff) | (max(span >> 16, reach >> 16) << 16);
      }
    }
    const head = this.headOf(object);
    object._nextInBucket = load<usize>(head);
    store<usize>(head, changetype<usize>(object));
  }

  unlink(object: GameObject): void {
    let link = this.headOf(object);
    while (load<usize>(link) != changetype<usize>(object)) {
      link = load<usize>(link) + offsetof<GameObject>("_nextInBucket");
    }
    store<usize>(link, object._nextInBucket);
  }

  /** Stacks every object whose zone meets the area between two corners, in no fixed order. */
  gather(first: i32, last: i32): void {
    const start = (first - this.reach) & CELL_MASK;
    const across = (last - start) & 0xffff;
    const buckets = changetype<usize>(this.buckets);
    const shift = this.hashShift;
    if (across * ((last - start) >> 16) > 64 + (this.objects.length << 2)) {
      this.gatherAll(first, last);
      return;
    }
    for (let row = start; row <= last; row += 0x20000) {
      let cell = row;
      do {
        let link = load<usize>(bucketAt(buckets, cell, shift));
        while (link) {
          const object = changetype<GameObject>(link);
          link = object._nextInBucket;
          const corner = object._zoneMin;
          if (!bothOrdered(corner, last, first, object._zoneMax)) continue;
          if ((corner & CELL_MASK) == cell) stack(object);
        }
      } while ((cell += 2) <= row + across);
    }
    for (let link = this.oversize; link;) {
      const object = changetype<GameObject>(link);
      link = object._nextInBucket;
      if (bothOrdered(object._zoneMin, last, first, object._zoneMax)) stack(object);
    }
  }

  private gatherAll(first: i32, last: i32): void {
    for (let index = 0; index < this.objects.length; index++) {
      const object = this.objects.at(index);
      if (bothOrdered(object._zoneMin, last, first, object._zoneMax)) stack(object);
    }
  }

  @inline private headOf(object: GameObject): usize {
    return object._is(ObjectFlag.Oversize)
      ? changetype<usize>(this) + offsetof<ZoneGrid>("oversize")
      : bucketAt(changetype<usize>(this.buckets), object._zoneMin & CELL_MASK, this.hashShift);
  }
}

function bucketAt(buckets: usize, cell: i32, shift: i32): usize {
  return buckets + (((cell * 0x61c8b647) >>> shift) << 2);
}
