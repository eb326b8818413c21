import { Contacts } from "../collision/contacts";
import { Found, stacked } from "../collision/found";
import { ZoneGrid } from "../collision/zone-grid";
import { cornerAt } from "../collision/zones";
import { Fault } from "../interface/faults";
import { Classes } from "../objects/classes";
import { GameObject } from "../objects/game-object";
import { ObjectFlag } from "../objects/object-body";
import { raise } from "../support/fault";
import { Moves } from "../terrain/movement";
import { Level } from "./level";
import { ObjectList } from "./object-list";
import { VisibleObjects } from "./visible-objects";

/** The part of a Level that holds its objects, and keeps the lists and the grid true to them. */
export abstract class LevelObjects {
  /** @internal Ticks that the level has run. */ _clock: i32 = 0;
  /** @internal */ readonly _all: ObjectList;
  /** @internal */ readonly _awake: ObjectList = new ObjectList();
  /** @internal */ readonly _oneShots: ObjectList = new ObjectList();
  /** @internal */ readonly _contacts: Contacts = new Contacts();
  /** @internal */ readonly _visible: VisibleObjects;
  /** @internal */ readonly _grid: ZoneGrid;
  /** @internal */ _hasSolids: bool = false;
  /** Pairs hold bare addresses, so removed objects are kept until those are gone. */
  private departed: GameObject[] = [];
  private departing: GameObject[] = [];

  constructor() {
    const all = new ObjectList();
    this._all = all;
    this._visible = new VisibleObjects(all);
    this._grid = new ZoneGrid(all);
  }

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
    if (!this.has(object)) return false;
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
      const object = this._all.at(index);
      if (object != spared && !object._is(sparedFlags)) this.remove(object);
    }
  }

  /** @internal */
  _enter(object: GameObject): void {
    if (this.has(object)) return;
    if (object.alive) object._home()._dismiss(object);
    this._admit(object);
    this._initialise(object);
  }

  /** @internal Puts an object in without calling any of its code. */
  _admit(object: GameObject): void {
    if (this._all.find(object._id)) raise(Fault.BadArgument, object._id, 0, "A second object's id");
    this._grid.reserve();
    this._all.add(object);
    object._level = changetype<Level>(this);
    object._flags |= ObjectFlag.InLevel;
    object._shiftClock(this._clock);
    if (!object.asleep) this._awake.add(object);
    if (object.playingOnce) this._oneShots.add(object);
    this._grid.link(object);
    this._rezone(object);
    object._followTexture();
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
    this.departing.push(object);
    this._all.remove(object);
    this._awake.remove(object);
    this._oneShots.remove(object);
    this._visible.drop(object);
    this._grid.unlink(object);
    object._flags &= ~ObjectFlag.InLevel;
    object._zoneCount++;
    object._shiftClock(-this._clock);
    object._distrustSurroundings();
  }

  /** @internal Gives an object a new zone if it has left its own. */
  _followMove(object: GameObject): void {
    const rim = object._flags & ObjectFlag.Solid;
    const first = cornerAt(object._left - rim, object._top - rim);
    const last = cornerAt(object.bodyRight - 1 + rim, object.bodyBottom - 1 + rim);
    if (!object._zoneHolds(first, last)) this._rezone(object);
  }

  /** @internal Fits a zone round the object's way in this round, and pairs it with its neighbours. */
  _rezone(object: GameObject): void {
    if (object._movedIn != Moves.round) object._beginMoves();
    // One more pixel round a solid, because what only meets its edge collides with it.
    const solid = object._flags & ObjectFlag.Solid;
    const left = min(object._left, object._fromLeft) - solid;
    const top = min(object._top, object._fromTop) - solid;
    const right = max(object._left, object._fromLeft) + object._bodyWidth - 1 + solid;
    const bottom = max(object._top, object._fromTop) + object._bodyHeight - 1 + solid;
    const grid = this._grid;
    grid.unlink(object);
    object._zoneMin = cornerAt(left, top);
    object._zoneMax = cornerAt(right, bottom);
    object._zoneCount++;
    object._freeWidth = 0;
    object._flags &= ~ObjectFlag.NearSolid;
    if (solid) {
      this._hasSolids = true;
      object._flags |= ObjectFlag.NearSolid;
    }
    grid.link(object);
    this._visible.review(object);
    if (object.hasBody) this.meetNeighbours(object);
  }

  /** @internal */
  _findCollisions(): void {
    const gone = this.departing;
    this.departing = this.departed;
    this.departed = gone;
    this._contacts.update();
    while (gone.length) gone.pop();
    Moves.round++;
  }

  /** @internal Between ticks: lets go of removed objects now, ending all contacts unheard. */
  _forgetDeparted(): void {
    this._contacts.clear();
    while (this.departing.length) this.departing.pop();
  }

  private meetNeighbours(object: GameObject): void {
    const stack = Found._stack;
    const start = stack.length;
    this._grid.gather(object._zoneMin, object._zoneMax);
    for (let index = stack.length - 1; index >= start; index--) {
      const other = stacked(index);
      if (other == object || !other.hasBody) continue;
      if ((object._flags | other._flags) & ObjectFlag.Solid) {
        object._flags |= ObjectFlag.NearSolid;
        other._flags |= ObjectFlag.NearSolid;
        other._freeWidth = 0;
      }
      if ((object._collidesWith & other._group) | (other._collidesWith & object._group)) {
        this._contacts.watch(object, other);
      }
    }
    stack.length = start;
  }
}
