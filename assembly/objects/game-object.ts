import { Sprite } from "../assets/sprite";
import { Pad } from "../input/pad";
import { Fault } from "../interface/faults";
import { Level } from "../level/level";
import { Placement } from "../level/placement";
import { cancelTimer, startTimer } from "../level/timers";
import { DataStream } from "../saves/data-stream";
import { syncObject } from "../saves/object-state";
import { raise } from "../support/fault";
import { Driver } from "./driver";
import { ObjectFlag } from "./object-body";
import { ObjectMotion } from "./object-motion";

/** In place of a ClassID: every class. A game's own ClassIDs therefore start at 1. */
export const ANY_CLASS: i32 = 0;

/** A thing in a level. Extend it, pass your ClassID to the constructor, and override what you need. */
export class GameObject extends ObjectMotion {
  /** @internal */
  static _nextId: i32 = 1;

  /** For `Level.findByName`. A placed object has its name from the map. */
  name: string = "";
  /** @internal */ _id: i32 = GameObject._nextId++;
  /** @internal Above 0 for a map's object, below 0 for the nth other that `start` left, else 0. */
  _origin: i32 = 0;
  /** @internal */ _driver: Driver | null = null;
  /** @internal */ readonly _classID: u16;

  /** `classID` is from the game's own enum, 1 to 65,535. The body starts as large as the sprite. */
  constructor(classID: i32, sprite: Sprite | null = null) {
    super();
    this._classID = <u16>classID;
    if (<u32>(classID - 1) >= 0xffff) raise(Fault.BadClassID, classID);
    this._show(sprite);
  }

  /** Unique among the game's objects, and kept in saves. Objects update in its order. */
  get id(): i32 {
    return this._id;
  }

  /** Which of the game's classes it is. */
  get classID(): i32 {
    return this._classID;
  }

  /** The level that it is in or, once removed, was in last. */
  get level(): Level {
    if (!this._level) raise(Fault.NotInLevel, this._classID);
    return this._home();
  }

  /** Whether it is in a level: false before it is added, and after it is removed. */
  get alive(): bool {
    return this._is(ObjectFlag.InLevel);
  }

  /** Whether it stays in the level when another map is loaded. */
  get persistent(): bool {
    return this._is(ObjectFlag.Persistent);
  }

  set persistent(persistent: bool) {
    this._set(ObjectFlag.Persistent, persistent);
  }

  /** A sleeping object gets no `handleInput` or `update`. It still animates and collides. */
  get asleep(): bool {
    return this._is(ObjectFlag.Asleep);
  }

  set asleep(asleep: bool) {
    this._set(ObjectFlag.Asleep, asleep);
    if (this.alive) this._home()._setAwake(this, !asleep);
  }

  /** Takes it out of its level, at once. Safe at any time, also twice. */
  remove(): void {
    if (this.alive) this._home().remove(this);
  }

  /** Calls `onTimer(event)` once, after a delay. It replaces a timer with the same event. */
  after(seconds: f32, event: i32 = 0): void {
    startTimer(this.level, this._id, event, seconds, false);
  }

  /** Calls `onTimer(event)` again and again. It replaces a timer with the same event. */
  every(seconds: f32, event: i32 = 0): void {
    startTimer(this.level, this._id, event, seconds, true);
  }

  /** Stops a timer. */
  cancelTimer(event: i32 = 0): void {
    cancelTimer(this.level, this._id, event);
  }

  /**
   * For an object that a map places: read its properties here. It comes before `init`, and again
   * when a save is loaded, so what it reads need not be serialized.
   */
  configure(_placement: Placement): void {}

  /** Called once in its life, when it first enters a level. Not when a save brings it back. */
  init(): void {}

  /** Called before each `update`, with the first player's pad or a pawn's controller. */
  handleInput(_pad: Pad): void {}

  /** Called each tick. `dt` is always 1/60 of a second. */
  update(_dt: f32): void {}

  /** Called once a tick for each body that it overlaps, passed through, or meets as a solid. */
  onCollide(_other: GameObject): void {}

  /** Called before the first `onCollide` of a contact. */
  onCollideEnter(_other: GameObject): void {}

  /** Called when a contact has ended, also because `other` was removed. */
  onCollideExit(_other: GameObject): void {}

  /** Called when a timer is due. */
  onTimer(_event: i32): void {}

  /** Called when the animation of `playOnce` has shown its last frame. */
  onAnimationEnd(): void {}

  /** Called when it has been removed from its level, but not when its scene ends. */
  onRemove(): void {}

  /** @internal Writes or reads what the engine keeps for it. */
  _syncState(stream: DataStream): void {
    syncObject(this, stream);
  }
}
