import { Found, stack, stacked } from "../collision/found";
import { cornerAt } from "../collision/zones";
import { clamp } from "../math/numbers";
import { ANY_CLASS, GameObject } from "../objects/game-object";
import { WORLD_RANGE } from "../objects/object-body";
import { LevelObjects } from "./level-objects";

/** The part of a Level that finds objects. A `classID` left out means any class. Nothing here allocates. */
export abstract class LevelQueries extends LevelObjects {
  /** The object with this id. */
  findById(id: i32): GameObject | null {
    return this._all.find(id);
  }

  /** The oldest object with this name. */
  findByName(name: string): GameObject | null {
    for (let index = 0; index < this._all.length; index++) {
      if (this._all.object(index).name == name) return this._all.object(index);
    }
    return null;
  }

  /** The oldest object of a class. */
  find(classID: i32): GameObject | null {
    for (let index = 0; index < this._all.length; index++) {
      if (isOf(this._all.object(index), classID)) return this._all.object(index);
    }
    return null;
  }

  /** All objects, or all of a class. */
  findAll(classID: i32 = 0): Found {
    const start = Found._stack.length;
    for (let index = 0; index < this._all.length; index++) {
      if (isOf(this._all.object(index), classID)) stack(this._all.object(index));
    }
    return Found._since(start);
  }

  /** How many objects there are, or how many of a class. */
  count(classID: i32 = 0): i32 {
    if (classID == ANY_CLASS) return this._all.length;
    let count = 0;
    for (let index = 0; index < this._all.length; index++) {
      if (this._all.object(index).classID == classID) count++;
    }
    return count;
  }

  /** The objects whose bodies cover a pixel. */
  atPoint(x: i32, y: i32, classID: i32 = 0): Found {
    return this.inRectangle(x, y, 1, 1, classID);
  }

  /** The objects whose bodies share a pixel with a rectangle. */
  inRectangle(x: i32, y: i32, width: i32, height: i32, classID: i32 = 0): Found {
    const results = Found._stack;
    const start = results.length;
    const left = inWorld(x, 0);
    const top = inWorld(y, 0);
    const right = inWorld(x, width);
    const bottom = inWorld(y, height);
    if (left < right && top < bottom) {
      this._grid.gather(cornerAt(left, top), cornerAt(right - 1, bottom - 1), this._all);
    }
    let end = start;
    for (let index = start; index < results.length; index++) {
      const object = stacked(index);
      if (!isOf(object, classID) || !object._overlapsBox(left, top, right, bottom)) continue;
      let gap = end++;
      for (; gap > start && stacked(gap - 1)._id > object._id; gap--) {
        results.set(gap, results.get(gap - 1));
      }
      results.set(gap, changetype<i32>(object));
    }
    results.length = end;
    return Found._since(start);
  }

  /** The objects whose bodies have a pixel within `radius` of a point. */
  inCircle(x: i32, y: i32, radius: i32, classID: i32 = 0): Found {
    const results = Found._stack;
    const start = results.length;
    radius = min(radius, WORLD_RANGE * 4);
    this.inRectangle(x - radius, y - radius, radius * 2 + 1, radius * 2 + 1, classID);
    let end = start;
    for (let index = start; index < results.length; index++) {
      const within = squaredDistance(stacked(index), x, y) <= <i64>radius * <i64>radius;
      if (within) results.set(end++, results.get(index));
    }
    results.length = end;
    return Found._since(start);
  }

  /** The object of a class whose body is nearest to the middle of `from`, within `radius`. */
  nearest(classID: i32, from: GameObject, radius: i32 = WORLD_RANGE): GameObject | null {
    const start = Found._stack.length;
    const found = this.inCircle(from.centerX, from.centerY, radius, classID);
    let nearest: GameObject | null = null;
    let shortest = i64.MAX_VALUE;
    for (let index = start; index < start + found.length; index++) {
      const distance = squaredDistance(stacked(index), from.centerX, from.centerY);
      if (distance >= shortest || stacked(index) == from) continue;
      shortest = distance;
      nearest = stacked(index);
    }
    Found._stack.length = start;
    return nearest;
  }
}

function isOf(object: GameObject, classID: i32): bool {
  return classID == ANY_CLASS || object.classID == classID;
}

function inWorld(position: i32, offset: i32): i32 {
  return <i32>clamp<i64>(<i64>position + offset, -WORLD_RANGE, WORLD_RANGE);
}

function squaredDistance(object: GameObject, x: i32, y: i32): i64 {
  const dx: i64 = x - clamp(x, object._left, object.bodyRight - 1);
  const dy: i64 = y - clamp(y, object._top, object.bodyBottom - 1);
  return dx * dx + dy * dy;
}
