import { Level } from "../level/level";
import { approach, clamp, floorDivide, scramble, toTicks } from "../math/numbers";
import { GameObject } from "../objects/game-object";
import { DataStream } from "../saves/data-stream";
import { Features, link, Use } from "../support/features";
import { rehearsing } from "../support/rehearsal";
import { Screen } from "./screen";

/**
 * Which part of a level is on the screen. It stays inside the map, and centres a map that is
 * smaller than the screen. A camera that rests costs the bus nothing, so give it a dead zone.
 */
export class Camera {
  /** @internal */ _level: Level | null = null;
  private target: GameObject | null = null;
  // Saves copy the fields from here on as they lie in memory.
  /** The most pixels that it moves in a tick; 0 for no limit. */
  maxSpeed: i32 = 0;
  private left: i32 = 0;
  private top: i32 = 0;
  private zoneWidth: i32 = 0;
  private zoneHeight: i32 = 0;
  private roomWidth: i32 = 0;
  private roomHeight: i32 = 0;
  private shakePixels: i32 = 0;
  private shakeEnd: i32 = 0;

  /** The level's pixel at the screen's left edge. */
  get x(): i32 {
    return inside(this.left, Screen.width, this.level.width);
  }

  set x(x: i32) {
    this.left = x;
  }

  /** The level's pixel at the screen's top edge. */
  get y(): i32 {
    return inside(this.top, Screen.height, this.level.height);
  }

  set y(y: i32) {
    this.top = y;
  }

  /** Follows an object from now on, starting with it in the middle; `null` stops following. */
  follow(target: GameObject | null): void {
    this.target = target;
    this.snap();
  }

  /** Lets the target move in a rectangle in the middle of the screen before the camera does. */
  setDeadZone(width: i32, height: i32): void {
    this.zoneWidth = width;
    this.zoneHeight = height;
  }

  /** Shows one room of a grid at a time, the one that holds the target. 0, 0 turns that off. */
  setRooms(width: i32, height: i32): void {
    link(Use.rooms);
    this.roomWidth = width;
    this.roomHeight = height;
    this.snap();
  }

  /** Jumps to the target, whatever the dead zone and `maxSpeed`. */
  snap(): void {
    this.track(0, 0, 0);
  }

  /** Shakes the picture by up to `pixels`, without changing `x` and `y`. */
  shake(pixels: i32, seconds: f32): void {
    link(Use.shake);
    if (rehearsing()) return;
    this.shakePixels = clamp(pixels, 0, 255);
    this.shakeEnd = this.level._clock + toTicks(seconds);
  }

  /** @internal */
  get _viewX(): i32 {
    return this.x + this.tremor(0);
  }

  /** @internal */
  get _viewY(): i32 {
    return this.y + this.tremor(1);
  }

  /** @internal */
  _update(): void {
    this.track(this.zoneWidth >> 1, this.zoneHeight >> 1, this.maxSpeed);
  }

  /** @internal */
  _syncState(stream: DataStream): void {
    const target = this.target;
    const id = stream._sync(target ? target._id : 0);
    if (stream._reading) this.target = this.level.findById(id);
    stream._syncWords(changetype<usize>(this) + offsetof<Camera>("maxSpeed"), 9);
  }

  /** @internal */
  _syncShake(stream: DataStream): void {
    stream._syncWords(changetype<usize>(this) + offsetof<Camera>("shakePixels"), 2);
  }

  private get level(): Level {
    return changetype<Level>(this._level);
  }

  private track(slackX: i32, slackY: i32, speed: i32): void {
    const target = this.target;
    if (!target || (target._level && !this.level.has(target))) return;
    const x = aim(this.x, target.centerX, Screen.width, slackX, this.roomWidth);
    const y = aim(this.y, target.centerY, Screen.height, slackY, this.roomHeight);
    this.left = speed > 0 ? approach(this.x, x, speed) : x;
    this.top = speed > 0 ? approach(this.y, y, speed) : y;
  }

  private tremor(axis: i32): i32 {
    const clock = this.level._clock;
    if (!Features.shake || clock >= this.shakeEnd) return 0;
    return ((scramble(clock * 2 + axis) >>> 8) % (this.shakePixels * 2 + 1)) - this.shakePixels;
  }
}

/** Where the camera wants to be on one axis. In a room larger than the screen it still follows. */
function aim(position: i32, target: i32, screen: i32, slack: i32, room: i32): i32 {
  const centred = target - (screen >> 1);
  position = clamp(position, centred - slack, centred + slack);
  if (!Features.rooms || room <= 0) return position;
  const start = floorDivide(target, room) * room;
  return start + inside(position - start, screen, room);
}

function inside(position: i32, screen: i32, length: i32): i32 {
  return length < screen ? (length - screen) >> 1 : clamp(position, 0, length - screen);
}
