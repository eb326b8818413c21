import { AssetKeys } from "../assets/asset-keys";
import { readI32, readText, readU16, textEquals } from "../assets/asset-reader";
import { stacked } from "../collision/found";
import { MapHeader, MapObject, MapProperty, PropertyKind } from "../interface/assets";
import { Fault } from "../interface/faults";
import { GameObject } from "../objects/game-object";
import { raise } from "../support/fault";

/** An object as the map editor placed it, with its properties. It is read from the cart. */
@unmanaged
export class Placement {
  /** @internal While a map's objects are configured: where they are on the query stack, else -1. */
  static _spawned: i32 = -1;

  /** @internal */
  static _of(map: i32, index: i32): Placement {
    return changetype<Placement>((map << 16) | index);
  }

  /** Its left edge in the level. */
  get x(): i32 {
    return readI32(this.map, this.record + MapObject.X);
  }

  /** Its top edge in the level. */
  get y(): i32 {
    return readI32(this.map, this.record + MapObject.Y);
  }

  /** 0 for a point. */
  get width(): i32 {
    return readU16(this.map, this.record + MapObject.Width);
  }

  /** 0 for a point. */
  get height(): i32 {
    return readU16(this.map, this.record + MapObject.Height);
  }

  /** Its name in the editor. */
  get name(): string {
    return readText(this.map, readI32(this.map, this.record + MapObject.Name));
  }

  /** A whole-number property; a colour is 0xRRGGBB. */
  int(name: string, fallback: i32 = 0): i32 {
    return this.valueOf(name, PropertyKind.Integer, fallback);
  }

  /** A true or false property. */
  bool(name: string, fallback: bool = false): bool {
    return this.int(name, i32(fallback)) != 0;
  }

  /** A number property, whole or not. */
  float(name: string, fallback: f32 = 0): f32 {
    const property = this.property(name);
    if (property && readI32(this.map, property + MapProperty.Kind) == PropertyKind.Integer) {
      return <f32>this.int(name);
    }
    return reinterpret<f32>(this.valueOf(name, PropertyKind.Float, reinterpret<i32>(fallback)));
  }

  /** A text property. */
  text(name: string, fallback: string = ""): string {
    const offset = this.valueOf(name, PropertyKind.Text, 0);
    return offset ? readText(this.map, offset) : fallback;
  }

  /** The placement that an object property points to. */
  linkedPlacement(name: string): Placement | null {
    const index = this.valueOf(name, PropertyKind.Object, -1);
    return index < 0 ? null : Placement._of(this.map, index);
  }

  /** In `configure`: the game object that an object property points to. */
  linkedObject(name: string): GameObject | null {
    const index = this.valueOf(name, PropertyKind.Object, -1);
    return (index | Placement._spawned) < 0 ? null : stacked(Placement._spawned + index);
  }

  /** Puts an object here: its body's middle on a point, or its sprite on a rectangle's floor. */
  place(object: GameObject): void {
    if (!this.width && !this.height) {
      object.setCenter(this.x, this.y);
      return;
    }
    const x = this.x + ((this.width - object.width) >> 1);
    object.setPosition(x, this.y + this.height - object.height);
  }

  /** @internal */
  get _classID(): i32 {
    return readU16(this.map, this.record + MapObject.ClassID);
  }

  /** @internal The same in every version of the game, and different for every map. */
  get _origin(): i32 {
    const key = readI32(this.map, this.record + MapObject.Key);
    return ((key + AssetKeys.keyOf(AssetKeys.assets, this.map)) & 0x3fffffff) + 1;
  }

  /** @internal */
  _isNamed(name: string): bool {
    return textEquals(this.map, readI32(this.map, this.record + MapObject.Name), name);
  }

  private get map(): i32 {
    return changetype<i32>(this) >>> 16;
  }

  private get record(): i32 {
    return readI32(this.map, MapHeader.Objects) + (changetype<i32>(this) & 0xffff) * MapObject.Size;
  }

  private property(name: string): i32 {
    const map = this.map;
    let property = readI32(map, this.record + MapObject.Properties);
    for (let left = readU16(map, this.record + MapObject.PropertyCount); left; left--) {
      if (textEquals(map, readI32(map, property + MapProperty.Name), name)) return property;
      property += MapProperty.Size;
    }
    return 0;
  }

  private valueOf(name: string, kind: PropertyKind, fallback: i32): i32 {
    const property = this.property(name);
    if (!property) return fallback;
    if (readI32(this.map, property + MapProperty.Kind) != kind) {
      raise(Fault.WrongPropertyKind, 0, 0, name);
    }
    return readI32(this.map, property + MapProperty.Value);
  }
}
