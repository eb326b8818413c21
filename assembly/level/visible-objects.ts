import { TextureSlots } from "../assets/sprite";
import { Found } from "../collision/found";
import { bothOrdered, cornerAt } from "../collision/zones";
import { Screen } from "../graphics/screen";
import { GameObject } from "../objects/game-object";
import { ObjectFlag } from "../objects/object-body";
import { Features } from "../support/features";
import { objectAt, ObjectList } from "./object-list";

/** Room for what `onDraw` adds round a sprite, such as a health bar. */
const EXTRA_MARGIN: i32 = 16;
/** The watched area moves in steps of this, since each step looks at every object. */
const VIEW_STEP: i32 = 32;

/** The objects near the screen, in drawing order and not by id. The others cost nothing to draw. */
export class VisibleObjects extends ObjectList {
  textureVersion: i32 = 0;
  private margin: i32 = EXTRA_MARGIN;
  private first: i32 = 0;
  private last: i32 = 0;

  /** Makes sure that a picture which reaches this far past its body is drawn. */
  widen(overhang: i32): void {
    this.margin = max(this.margin, min(overhang, 8192) + EXTRA_MARGIN);
  }

  /** Lists or drops an object, by its zone and flags. */
  review(object: GameObject): void {
    const flags = object._flags;
    const shown =
      (flags & (ObjectFlag.InLevel | ObjectFlag.Hidden)) == ObjectFlag.InLevel &&
      bothOrdered(object._zoneMin, this.last, this.first, object._zoneMax);
    if (shown == ((flags & ObjectFlag.OnScreen) != 0)) return;
    object._flags = flags ^ ObjectFlag.OnScreen;
    if (shown) {
      this.push(object);
      return;
    }
    let index = this.length - 1;
    for (; index > 0 && this.object(index) != object; index--);
    this.remove(index, 1);
  }

  draw(all: ObjectList, x: i32, y: i32): void {
    if (Features.textures && this.textureVersion != TextureSlots.version) {
      this.textureVersion = TextureSlots.version;
      for (let index = 0; index < all.length; index++) all.object(index)._followTexture();
    }
    const margin = this.margin;
    const step = VIEW_STEP - 1;
    const first = cornerAt((x - margin) & ~step, (y - margin) & ~step);
    const last = cornerAt((x + Screen.width + margin) | step, (y + Screen.height + margin) | step);
    if (first != this.first || last != this.last) {
      this.first = first;
      this.last = last;
      for (let index = 0; index < all.length; index++) this.review(all.object(index));
    }
    Found._stack.length = 0;
    if (!this.length) return;
    this.sort();
    let slot = this.snapshot();
    const end = slot + (this.length << 2);
    do objectAt(slot).onDraw();
    while ((slot += 4) < end);
  }

  /** By insertion, since the order hardly changes from one tick to the next. */
  private sort(): void {
    const start = this.address(0);
    const end = this.address(this.length);
    let deepest = i32.MIN_VALUE;
    let slot = start;
    do {
      const object = objectAt(slot);
      const depth = object._top + object._depthBase;
      if (depth > deepest) {
        deepest = depth;
        continue;
      }
      let gap = slot;
      do {
        const other = objectAt(gap - 4);
        // Ids settle ties, so that the order does not depend on what happened before.
        if (other._top + other._depthBase - i32(other._id < object._id) < depth) break;
        store<usize>(gap, changetype<usize>(other));
      } while ((gap -= 4) > start);
      store<usize>(gap, changetype<usize>(object));
    } while ((slot += 4) < end);
  }
}
