import { TextureSlots } from "../assets/sprite";
import { Found } from "../collision/found";
import { bothOrdered, cornerAt } from "../collision/zones";
import { Screen } from "../graphics/screen";
import { GameObject } from "../objects/game-object";
import { ObjectFlag } from "../objects/object-body";
import { ObjectList } from "./object-list";

/** Room for what `onDraw` adds round a sprite, such as a health bar. */
const EXTRA_MARGIN: i32 = 16;
/** The watched area moves in steps of this, since each step looks at every object. */
const VIEW_STEP: i32 = 32;

/** The objects near the screen, in drawing order. The others cost nothing to draw. */
export class VisibleObjects {
  private readonly list: ObjectList = new ObjectList();
  private margin: i32 = EXTRA_MARGIN;
  private first: i32 = 0;
  private last: i32 = 0;
  private textureVersion: i32 = 0;

  constructor(private readonly all: ObjectList) {}

  /** Makes sure that a picture which reaches this far past its body is drawn. */
  widen(overhang: i32): void {
    this.margin = max(this.margin, min(overhang, 8192) + EXTRA_MARGIN);
  }

  /** Lists or drops an object, by its zone. */
  review(object: GameObject): void {
    const near = bothOrdered(object._zoneMin, this.last, this.first, object._zoneMax);
    if (near == object._is(ObjectFlag.OnScreen)) return;
    if (!near) {
      this.drop(object);
      return;
    }
    object._flags |= ObjectFlag.OnScreen;
    this.list.items.push(object);
  }

  drop(object: GameObject): void {
    if (!object._is(ObjectFlag.OnScreen)) return;
    object._flags &= ~ObjectFlag.OnScreen;
    let index = this.list.length - 1;
    while (this.list.at(index) != object) index--;
    this.list.removeAt(index);
  }

  draw(cameraX: i32, cameraY: i32): void {
    if (this.textureVersion != TextureSlots.version) {
      this.textureVersion = TextureSlots.version;
      for (let index = 0; index < this.all.length; index++) this.all.at(index)._followTexture();
    }
    this.watch(cameraX, cameraY);
    this.sort();
    const list = this.list;
    Found._stack.length = 0;
    for (list.begin(); list.next();) {
      const object = list.at(list.cursor);
      if (!object._is(ObjectFlag.Hidden)) object.onDraw();
    }
  }

  private watch(x: i32, y: i32): void {
    const margin = this.margin;
    const step = VIEW_STEP - 1;
    const first = cornerAt((x - margin) & ~step, (y - margin) & ~step);
    const last = cornerAt((x + Screen.width + margin) | step, (y + Screen.height + margin) | step);
    if (first == this.first && last == this.last) return;
    this.first = first;
    this.last = last;
    for (let index = 0; index < this.all.length; index++) this.review(this.all.at(index));
  }

  /** By insertion, since the order hardly changes from one tick to the next. */
  private sort(): void {
    const start = this.list.items.dataStart;
    const end = start + (this.list.length << 2);
    let highest = i64.MIN_VALUE;
    for (let slot = start; slot < end; slot += 4) {
      const object = load<usize>(slot);
      const depth = inline.always(depthOf(object));
      if (depth >= highest) {
        highest = depth;
        continue;
      }
      let gap = slot;
      do store<usize>(gap, load<usize>((gap -= 4)));
      while (gap > start && inline.always(depthOf(load<usize>(gap - 4))) > depth);
      store<usize>(gap, object);
    }
  }
}

/** Layer, then the body's bottom edge, then the id, so that no two are ever equal. */
function depthOf(address: usize): i64 {
  const object = changetype<GameObject>(address);
  return ((<i64>(((<i32>object.layer) << 20) + object.bodyBottom)) << 32) | (<i64>object._id);
}
