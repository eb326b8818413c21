import { bothOrdered } from "../collision/zones";
import { Fault } from "../interface/faults";
import { Level } from "../level/level";
import { clamp } from "../math/numbers";
import { Serializable } from "../saves/serializable";
import { raise } from "../support/fault";
import { link, Use } from "../support/features";
import { TileType } from "../terrain/tile-type";
import { GameObject } from "./game-object";

/** Positions stay within this, which the collision grid's packed coordinates need. */
export const WORLD_RANGE: i32 = 250000;
/** Remainders are 16.16 and start at one half, so that positions round to the nearest pixel. */
export const HALF_PIXEL: i32 = 0x8000;

export const LAYER_SHIFT: i32 = 20;

export const enum ObjectFlag {
  Solid = 1,
  OneWay = 2,
  HasBody = 4,
  Hidden = 8,
  Asleep = 16,
  Sized = 32,
  PlaysOnce = 64,
  FrameHeld = 128,
  Persistent = 256,
  Initialised = 512,
  /** It may stand inside a wall: the next move looks. */
  Unchecked = 1024,
  /** The flags above are the object's own state; the level derives the rest. */
  Saved = 2047,
  InLevel = 2048,
  OnScreen = 4096,
  Oversize = 8192,
  /** In a level, and not asleep. */
  Awake = 16384,
  /** Saved too, in the games that use it. */
  LeavesMap = 32768,
}

/**
 * The part of a GameObject that says where it is: position, size and rigid body. Members that
 * begin with `_` are the engine's.
 */
export abstract class ObjectBody extends Serializable {
  // Saves copy runs of these fields as they lie in memory, so their order is part of the format.
  /** @internal The body's corner. Moving and colliding read this, not `x`. */
  _left: i32 = 0;
  /** @internal */ _top: i32 = 0;
  /** @internal Where the body was before this tick's moves, while `_movedIn` is current. */
  _fromLeft: i32 = 0;
  /** @internal */ _fromTop: i32 = 0;
  /** @internal */ _passable: i32 = TileType.Ground | TileType.Mud;
  /** @internal The layer above LAYER_SHIFT, plus the body's height. With `_top`, the drawing order. */
  _depthBase: i32 = 1;
  /** @internal */ _bodyWidth: u16 = 1;
  /** @internal */ _bodyHeight: u16 = 1;
  /** @internal */ _insetLeft: i16 = 0;
  /** @internal */ _insetTop: i16 = 0;
  /** @internal */ _width: u16 = 1;
  /** @internal */ _height: u16 = 1;
  /** @internal */ _group: u16 = 1;
  /** @internal */ _collidesWith: u16 = 0xffff;

  /** @internal The first position of the corner that needs no check at all. */
  _freeLeft: i32 = 0;
  /** @internal */ _freeTop: i32 = 0;
  /** @internal The corner's way from there, as 16.16. The low half is always the remainder. */
  _offsetX: i32 = HALF_PIXEL;
  /** @internal */ _offsetY: i32 = HALF_PIXEL;
  /** @internal Where the free offsets end. 0 while none are known. */
  _limitX: i32 = 0;
  /** @internal */ _limitY: i32 = 0;
  /** @internal */ _movedIn: i32 = 0;
  /** @internal */ _flags: i32 = ObjectFlag.Unchecked;
  /** @internal The corners of its zone in the collision grid. */
  _zoneMin: i32 = 0;
  /** @internal */ _zoneMax: i32 = 0;
  /** @internal */ _nextInBucket: usize = 0;
  /** @internal Counts changes of zone: a pair that was made at an older count is stale. */
  _zoneCount: i32 = 0;
  /** @internal One object that it is known to touch: that pair need not be made again. */
  _partner: usize = 0;
  /** @internal */ _level: Level | null = null;

  /** The left edge of the sprite. Setting it jumps there, through anything. */
  get x(): i32 {
    return this._left - this._insetLeft;
  }

  set x(x: i32) {
    this._offsetX = HALF_PIXEL;
    this._jump(x + this._insetLeft, this._top);
  }

  /** The top edge of the sprite. Setting it jumps there, through anything. */
  get y(): i32 {
    return this._top - this._insetTop;
  }

  set y(y: i32) {
    this._offsetY = HALF_PIXEL;
    this._jump(this._left, y + this._insetTop);
  }

  /** The sprite's width, or what `setSize` gave. */
  get width(): i32 {
    return this._width;
  }

  /** The sprite's height, or what `setSize` gave. */
  get height(): i32 {
    return this._height;
  }

  /** The body's first column of pixels. */
  get bodyLeft(): i32 {
    return this._left;
  }

  /** The body's first row of pixels. */
  get bodyTop(): i32 {
    return this._top;
  }

  /** The column just past the body. */
  get bodyRight(): i32 {
    return this._left + this._bodyWidth;
  }

  /** The row just past the body. */
  get bodyBottom(): i32 {
    return this._top + this._bodyHeight;
  }

  /** The middle of the body. */
  get centerX(): i32 {
    return this._left + ((<i32>this._bodyWidth) >> 1);
  }

  /** The middle of the body. */
  get centerY(): i32 {
    return this._top + ((<i32>this._bodyHeight) >> 1);
  }

  /** Whether it has a rigid body. It has one from its first sprite or `setSize` on. */
  get hasBody(): bool {
    return this._is(ObjectFlag.HasBody);
  }

  /** The TileType bits that it may enter. Ground and mud by default. */
  get passable(): i32 {
    return this._passable;
  }

  set passable(types: i32) {
    this._passable = types;
    this._distrustSurroundings();
  }

  /** Whether it may move over the map's edge. It is never removed for that, as a Projectile is. */
  get leavesMap(): bool {
    return this._is(ObjectFlag.LeavesMap);
  }

  set leavesMap(leaves: bool) {
    link(Use.leaving);
    this._set(ObjectFlag.LeavesMap, leaves);
  }

  /** Whether it blocks the moves of others. */
  get solid(): bool {
    return this._is(ObjectFlag.Solid);
  }

  set solid(solid: bool) {
    link(Use.solids);
    this._set(ObjectFlag.Solid, solid);
    this._rezone();
  }

  /** Makes a solid object block only what comes down on it. */
  get oneWay(): bool {
    return this._is(ObjectFlag.OneWay);
  }

  set oneWay(oneWay: bool) {
    this._set(ObjectFlag.OneWay, oneWay);
  }

  /** The collision groups that it belongs to, as up to 16 bits. 1 by default. */
  get collisionGroup(): i32 {
    return this._group;
  }

  set collisionGroup(bits: i32) {
    this._group = <u16>bits;
    this._rezone();
  }

  /** The groups whose members it hears of in `onCollide`. All by default; 0 is cheapest. */
  get collidesWith(): i32 {
    return this._collidesWith;
  }

  set collidesWith(bits: i32) {
    this._collidesWith = <u16>bits;
    this._rezone();
  }

  /** Sets `x` and `y`. */
  setPosition(x: i32, y: i32): void {
    this._offsetX = this._offsetY = HALF_PIXEL;
    this._jump(x + this._insetLeft, y + this._insetTop);
  }

  /** Puts the middle of the body at a point. */
  setCenter(x: i32, y: i32): void {
    this.setPosition(this.x + x - this.centerX, this.y + y - this.centerY);
  }

  /** Gives an object without a sprite its size, and a body as large: a trigger, or a shape. */
  setSize(width: i32, height: i32): void {
    this._resize(width, height);
    this.setBody(0, 0, 0, 0);
  }

  /**
   * Sets the body by offsets inward from the sprite's edges; negative ones reach outward. The body
   * then keeps its size and place whatever frame or sprite is shown.
   */
  setBody(left: i32, top: i32, right: i32, bottom: i32): void {
    const width = this.width - left - right;
    const height = this.height - top - bottom;
    checkSize(width, height);
    const x = this.x;
    const y = this.y;
    this._insetLeft = <i16>left;
    this._insetTop = <i16>top;
    this._bodyWidth = <u16>width;
    this._depthBase += height - this._bodyHeight;
    this._bodyHeight = <u16>height;
    this._flags |= ObjectFlag.HasBody | ObjectFlag.Sized;
    this._jump(x + left, y + top);
  }

  /** Without a body it goes anywhere inside the map, and no collision or query finds it. */
  removeBody(): void {
    this.setBody(0, 0, 0, 0);
    this._set(ObjectFlag.HasBody, false);
    this._rezone();
  }

  /** Whether the two bodies share a pixel. */
  overlaps(other: GameObject): bool {
    const right = other.bodyRight;
    return other.hasBody && this._overlapsBox(other._left, other._top, right, other.bodyBottom);
  }

  /** Whether the two sprites' rectangles share a pixel. */
  spriteOverlaps(other: GameObject): bool {
    return (
      max(this.x, other.x) < min(this.x + this.width, other.x + other.width) &&
      max(this.y, other.y) < min(this.y + this.height, other.y + other.height)
    );
  }

  /** @internal */
  _overlapsBox(left: i32, top: i32, right: i32, bottom: i32): bool {
    return (
      this.hasBody &&
      max(this._left, left) < min(this.bodyRight, right) &&
      max(this._top, top) < min(this.bodyBottom, bottom)
    );
  }

  /** @internal */
  @inline _is(flag: i32): bool {
    return (this._flags & flag) != 0;
  }

  /** @internal */
  _set(flag: i32, on: bool): void {
    this._flags = on ? this._flags | flag : this._flags & ~flag;
  }

  /** @internal */
  _resize(width: i32, height: i32): void {
    checkSize(width, height);
    this._width = <u16>width;
    this._height = <u16>height;
  }

  /** @internal */
  _jump(left: i32, top: i32): void {
    this._fromLeft = this._left = clamp(left, -WORLD_RANGE, WORLD_RANGE);
    this._fromTop = this._top = clamp(top, -WORLD_RANGE, WORLD_RANGE);
    this._distrustSurroundings();
    if (this._is(ObjectFlag.InLevel)) this._home()._followMove(changetype<GameObject>(this));
  }

  /** @internal */
  _distrustSurroundings(): void {
    this._limitX = 0;
    this._flags |= ObjectFlag.Unchecked;
  }

  /** @internal */
  @inline _zoneHolds(first: i32, last: i32): bool {
    return bothOrdered(this._zoneMin, first, last, this._zoneMax);
  }

  /** @internal */
  _rezone(): void {
    if (this._is(ObjectFlag.InLevel)) this._home()._rezone(changetype<GameObject>(this));
  }

  /** @internal The level, where the caller knows that there is one. */
  @inline _home(): Level {
    return changetype<Level>(this._level);
  }
}

function checkSize(width: i32, height: i32): void {
  if (<u32>((width - 1) | (height - 1)) > 0x7fff) raise(Fault.EmptyBody, width, height);
}
