// What the engine keeps for every object. The order of the fields is part of the save format.
import { AssetKeys } from "../assets/asset-keys";
import { assetOf, Sprite } from "../assets/sprite";
import { Textures } from "../assets/textures";
import { pair } from "../graphics/display-list";
import { GameObject } from "../objects/game-object";
import { HALF_PIXEL, ObjectFlag } from "../objects/object-body";
import { NEVER } from "../objects/object-picture";
import { Moves } from "../terrain/movement";
import { DataStream } from "./data-stream";

/** In place of an asset's key: a texture's name follows. */
const TEXTURE_KEY: i32 = -1;

/** Reads into an object that is in no level. Usual values are stored as 0, to take one byte. */
export function syncObject(object: GameObject, stream: DataStream): void {
  if (object._movedIn != Moves.round) object._beginMoves();
  const flags = object._flags;
  object._flags =
    (flags & ~ObjectFlag.Saved) | (stream._sync(flags & ObjectFlag.Saved) & ObjectFlag.Saved);
  object.name = stream._syncString(object.name);
  syncBody(object, stream);
  syncPicture(object, stream);
}

function syncBody(object: GameObject, stream: DataStream): void {
  const wayX = stream._sync(object._left - object._fromLeft);
  const wayY = stream._sync(object._top - object._fromTop);
  object._fromLeft = (object._left = stream._sync(object._left)) - wayX;
  object._fromTop = (object._top = stream._sync(object._top)) - wayY;
  object._fractionX = <u16>(stream._sync(<i32>object._fractionX - HALF_PIXEL) + HALF_PIXEL);
  object._fractionY = <u16>(stream._sync(<i32>object._fractionY - HALF_PIXEL) + HALF_PIXEL);
  object._width = <u16>stream._sync(object._width);
  object._height = <u16>stream._sync(object._height);
  object._bodyWidth = <u16>stream._sync(object._bodyWidth);
  object._bodyHeight = <u16>stream._sync(object._bodyHeight);
  object._insetLeft = <i16>stream._sync(object._insetLeft);
  object._insetTop = <i16>stream._sync(object._insetTop);
  object._passable = stream._sync(object._passable);
  object._group = <u16>stream._sync(object._group);
  object._collidesWith = <u16>stream._sync(<i16>object._collidesWith);
}

function syncPicture(object: GameObject, stream: DataStream): void {
  object.layer = <i8>stream._sync(object.layer);
  object._sprite = syncSprite(object._sprite, stream);
  const style = stream._sync(object._style & 0xffff);
  if (stream._reading) object._style = pair(style, assetOf(object._sprite));
  object._scales = stream._sync(object._scales);
  object._angle = <u16>stream._sync(object._angle);
  object._tint = <u16>stream._sync(object._tint);
  object._transform(object._currentScales());

  if (!stream._reading) object._animate();
  const now = object._now();
  const running = object._frameEnd != NEVER;
  object._frame = <u16>stream._sync(object._frame);
  const cycleStart = stream._sync(running ? object._cycleStart - now : 0);
  const frameLength = stream._sync(running ? object._frameEnd - object._cycleStart : -1);
  if (!stream._reading) return;
  object._cycleStart = cycleStart;
  object._frameEnd = frameLength < 0 ? NEVER : cycleStart + frameLength;
}

function syncSprite(sprite: Sprite | null, stream: DataStream): Sprite | null {
  const handle = changetype<i32>(sprite);
  const isTexture = handle < 0;
  const key = stream._sync(
    isTexture ? TEXTURE_KEY : AssetKeys.translate(AssetKeys.assets, handle, true),
  );
  if (key == TEXTURE_KEY) {
    const name = isTexture ? Textures._nameOf(changetype<Sprite>(sprite)) : "";
    return Textures.get(stream._syncString(name));
  }
  if (!stream._reading) return sprite;
  if (!key) return null;
  // If a newer game has dropped the sprite, the object keeps the one that its constructor gave it.
  const asset = AssetKeys.translate(AssetKeys.assets, key, false);
  return asset ? changetype<Sprite>(asset) : sprite;
}
