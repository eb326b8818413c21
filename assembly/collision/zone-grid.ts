import { ObjectList } from "../level/object-list";
import { GameObject } from "../objects/game-object";
import { ObjectFlag } from "../objects/object-body";
import { stack } from "./found";
import { bothOrdered, farthestCorner } from "./zones";

/** A cell is two zone squares each way: the corner without its lowest bits. */
const CELL_MASK: i32 = ~0x00010001;
/** A zone that spans more squares on either axis goes on a list that every search reads. */
const LONGEST_SPAN: i32 = 0x00050005;
const FIRST_BUCKET_BITS: i32 = 4;

/** Finds objects by zone: a hash table of cells, each zone filed under its first corner. */
export class ZoneGrid {
  private buckets: StaticArray<i32> = new StaticArray<i32>(1 << FIRST_BUCKET_BITS);
  private hashShift: i32 = 32 - FIRST_BUCKET_BITS;
  private oversize: usize = 0;
  /** The longest span in the table on each axis: how far before an area a search must start. */
  private reach: i32 = 0;

  /** Makes room for one more object, before the level lists it. */
  reserve(objects: ObjectList): void {
    if (objects.length < this.buckets.length) return;
    this.buckets = new StaticArray<i32>(this.buckets.length << 1);
    this.hashShift--;
    this.oversize = 0;
    for (let index = 0; index < objects.length; index++) this.link(objects.object(index));
  }

  /** Files an object under its zone. */
  link(object: GameObject): void {
    const span = object._zoneMax - object._zoneMin;
    object._flags &= ~ObjectFlag.Oversize;
    if (!bothOrdered(span, this.reach, 0, 0)) {
      if (bothOrdered(span, LONGEST_SPAN, 0, 0)) this.reach = farthestCorner(this.reach, span);
      else object._flags |= ObjectFlag.Oversize;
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
  gather(first: i32, last: i32, objects: ObjectList): void {
    const start = (first - this.reach) & CELL_MASK;
    const across = (last - start) & 0xffff;
    const buckets = changetype<usize>(this.buckets);
    const shift = this.hashShift;
    if (across * ((last - start) >> 16) > 64 + (objects.length << 2)) {
      for (let index = 0; index < objects.length; index++)
        stackIfMet(objects.object(index), first, last);
      return;
    }
    let row = start;
    do {
      const rowEnd = row + across;
      let cell = row;
      do {
        let link = load<usize>(inline.always(bucketAt(buckets, cell, shift)));
        for (; link > 0; link = changetype<GameObject>(link)._nextInBucket) {
          const object = changetype<GameObject>(link);
          const zoneMin = object._zoneMin;
          if ((zoneMin & CELL_MASK) != cell) continue;
          const zoneMax = object._zoneMax;
          if (inline.always(bothOrdered(zoneMin, last, first, zoneMax))) stack(object);
        }
      } while ((cell += 2) <= rowEnd);
    } while ((row += 0x20000) <= last);
    for (let link = this.oversize; link > 0; link = changetype<GameObject>(link)._nextInBucket) {
      stackIfMet(changetype<GameObject>(link), first, last);
    }
  }

  private headOf(object: GameObject): usize {
    return object._is(ObjectFlag.Oversize)
      ? changetype<usize>(this) + offsetof<ZoneGrid>("oversize")
      : bucketAt(changetype<usize>(this.buckets), object._zoneMin & CELL_MASK, this.hashShift);
  }
}

function stackIfMet(object: GameObject, first: i32, last: i32): void {
  if (bothOrdered(object._zoneMin, last, first, object._zoneMax)) stack(object);
}

function bucketAt(buckets: usize, cell: i32, shift: i32): usize {
  return buckets + (((cell * 0x61c8b647) >>> shift) << 2);
}
