import { Contacts } from "../collision/contacts";
import { Found } from "../collision/found";
import { ZoneGrid } from "../collision/zone-grid";
import { bothOrdered, cornerAt, farthestCorner } from "../collision/zones";
import { Classes } from "../objects/classes";
import { GameObject } from "../objects/game-object";
import { ObjectFlag } from "../objects/object-body";
import { Features } from "../support/features";
import { rehearsing } from "../support/rehearsal";
import { Moves } from "../terrain/movement";
import { Level } from "./level";
import { objectAt, ObjectList } from "./object-list";
import { moveTimers } from "./timers";
import { VisibleObjects } from "./visible-objects";

/** The part of a Level that holds its objects, and keeps the lists and the grid true to them. */
export abstract class LevelObjects {
  /** @internal Ticks that the level has run. */ _clock: i32 = 0;
  /** @internal */ readonly _all: ObjectList = new ObjectList();
  /** @internal */ readonly _awake: ObjectList = new ObjectList();
  /** @internal */ readonly _oneShots: ObjectList = new ObjectList();
  /** @internal */ readonly _contacts: Contacts = new Contacts();
  /** @internal */ readonly _visible: VisibleObjects = new VisibleObjects();
  /** @internal */ readonly _grid: ZoneGrid = new ZoneGrid();
  /** @internal */ _hasSolids: bool = false;
  /** Pairs and snapshots hold bare addresses, so removed objects are kept until those are gone. */
  private readonly departed: ObjectList = new ObjectList();

  /**
   * Adds an object and returns it; its first update is on the next tick. Adding it twice changes
   * nothing, and adding it from another level moves it here with all its state.
   */
  add<T extends GameObject>(object: T): T {
    this._enter(object);
    return object;
  }

  /** Adds an object with its top left corner at a position, and returns it. */
  addAt<T extends GameObject>(object: T, x: i32, y: i32): T {
    object.setPosition(x, y);
    return this.add<T>(object);
  }

  /** Makes an object from its ClassID, and adds it at a position. */
  spawn(classID: i32, x: i32, y: i32): GameObject {
    return this.addAt(Classes.create(classID), x, y);
  }

  /** Takes an object out, at once. Returns whether it was here. */
  remove(object: GameObject): bool {
    if (!this.has(object) || rehearsing()) return false;
    this._dismiss(object);
    object.onRemove();
    return true;
  }

  /** Removes every object. */
  clear(): void {
    this._removeAllBut(null, 0);
  }

  /** Whether an object is in this level. */
  has(object: GameObject): bool {
    return object.alive && changetype<usize>(object._level) == changetype<usize>(this);
  }

  /** @internal */
  _removeAllBut(spared: GameObject | null, sparedFlags: i32): void {
    // Downward by id, so that what `onRemove` adds or removes cannot upset the loop.
    for (let index = this._all.length - 1; index >= 0; index = min(index, this._all.length) - 1) {
      const object = this._all.object(index);
      if (object != spared && !object._is(sparedFlags)) this.remove(object);
    }
  }

  /** @internal */
  _enter(object: GameObject): void {
    if (rehearsing()) object._level = changetype<Level>(this);
    if (this.has(object) || rehearsing()) return;
    if (object.alive) object._home()._dismiss(object);
    const level = changetype<Level>(this);
    if (Features.timers && object._level && object._level != level) {
      moveTimers(object._id, object._home(), level);
    }
    this._admit(object);
    this._initialise(object);
  }

  /** @internal Puts an object in without calling any of its code. */
  _admit(object: GameObject): void {
    // One that was made before a save was loaded may find its id taken.
    if (this._all.find(object._id)) object._id = GameObject._nextId++;
    this._grid.reserve(this._all);
    this._all.include(object, true);
    object._level = changetype<Level>(this);
    object._flags |= ObjectFlag.InLevel;
    object._shiftClock(this._clock);
    this._setAwake(object, !object.asleep);
    if (Features.oneShots) this._oneShots.include(object, object.playingOnce);
    this._grid.link(object);
    this._rezone(object);
    if (Features.textures) object._followTexture();
    object._claimDrawMargin();
  }

  /** @internal */
  _initialise(object: GameObject): void {
    if (object._is(ObjectFlag.Initialised)) return;
    object._flags |= ObjectFlag.Initialised;
    object.init();
  }

  /** @internal Takes an object out without calling any of its code. */
  _dismiss(object: GameObject): void {
    this.departed.push(object);
    this._all.include(object, false);
    this._setAwake(object, false);
    this._oneShots.include(object, false);
    this._grid.unlink(object);
    object._flags &= ~ObjectFlag.InLevel;
    this._visible.review(object);
    object._zoneCount++;
    object._partner = 0;
    object._shiftClock(-this._clock);
    object._distrustSurroundings();
  }

  /** @internal */
  _setAwake(object: GameObject, awake: bool): void {
    object._set(ObjectFlag.Awake, awake);
    this._awake.include(object, awake);
  }

  /** @internal Gives an object a new zone if it has left its own. */
  _followMove(object: GameObject): void {
    const first = firstCorner(object, object._left, object._top);
    const last = lastCorner(object, object._left, object._top);
    if (!object._zoneHolds(first, last)) this._rezoneAround(object, first, last);
  }

  /** @internal Pairs an object with its neighbours afresh. */
  _rezone(object: GameObject): void {
    const first = firstCorner(object, object._left, object._top);
    this._rezoneAround(object, first, lastCorner(object, object._left, object._top));
  }

  /** @internal Makes an object's zone an area, and the place where this round's moves began. */
  _rezoneAround(object: GameObject, first: i32, last: i32): void {
    object._joinRound();
    const fromFirst = firstCorner(object, object._fromLeft, object._fromTop);
    const fromLast = lastCorner(object, object._fromLeft, object._fromTop);
    if (!bothOrdered(first, fromFirst, fromLast, last)) {
      first = first + fromFirst - farthestCorner(first, fromFirst);
      last = farthestCorner(last, fromLast);
    }
    this._grid.unlink(object);
    object._zoneMin = first;
    object._zoneMax = last;
    object._zoneCount++;
    object._limitX = 0;
    this._grid.link(object);
    this._visible.review(object);
    if (object.hasBody) this.meetNeighbours(object, first, last);
  }

  /** @internal */
  _findCollisions(): void {
    const gone = this.departed.length;
    this._contacts.update();
    this.departed.remove(0, gone);
    Moves.round++;
  }

  /** @internal Between ticks: lets go of removed objects now, ending all contacts unheard. */
  _forgetDeparted(): void {
    this._contacts.clear();
    this.departed.length = 0;
  }

  private meetNeighbours(object: GameObject, first: i32, last: i32): void {
    const stack = Found._stack;
    const start = stack.length;
    const solid = Features.solids && object.solid;
    if (solid) this._hasSolids = true;
    this._grid.gather(first, last, this._all);
    const end = stack.address(stack.length);
    for (let slot = stack.address(start); slot < end; slot += 4) {
      const other = objectAt(slot);
      if (other == object) continue;
      if (solid) other._limitX = 0;
      if (changetype<usize>(other) == object._partner) continue;
      if ((object._collidesWith & other._group) | (other._collidesWith & object._group)) {
        if (other.hasBody) this._contacts.watch(object, other);
      }
    }
    stack.length = start;
  }
}

// A solid takes one more pixel all round, because what only meets its edge collides with it.
function rimOf(object: GameObject): i32 {
  return Features.solids ? object._flags & ObjectFlag.Solid : 0;
}

function firstCorner(object: GameObject, left: i32, top: i32): i32 {
  const rim = rimOf(object);
  return cornerAt(left - rim, top - rim);
}

function lastCorner(object: GameObject, left: i32, top: i32): i32 {
  const rim = rimOf(object) - 1;
  return cornerAt(left + object._bodyWidth + rim, top + object._bodyHeight + rim);
}
