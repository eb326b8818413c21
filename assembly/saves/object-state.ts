import { AssetKeys } from "../assets/asset-keys";
import { assetOf, Sprite, TextureSlots } from "../assets/sprite";
import { GameObject } from "../objects/game-object";
import { ObjectFlag } from "../objects/object-body";
import { NEVER } from "../objects/object-picture";
import { Features } from "../support/features";
import { DataStream } from "./data-stream";

/** The first power of two above WORLD_RANGE. */
const OUTSIDE_WORLD: i32 = 1 << 18;

/** In place of an asset's key: a texture's name follows. */
const TEXTURE_KEY: i32 = -1;

/** Writes what the engine keeps for every object, or reads it into one that is in no level. */
export function syncObject(object: GameObject, stream: DataStream): void {
  object._joinRound();
  // An image changes only when it must: clients run animations on their own copy of the clock.
  const isImage = stream._isImage;
  if (!stream._reading && !isImage) object._animate();
  const saved = ObjectFlag.Saved | (Features.leaving ? ObjectFlag.LeavesMap : 0);
  const derived = object._flags & ~saved;
  object._flags = derived | (stream._sync(object._flags ^ derived) & saved);
  object.name = stream._syncString(object.name);
  const address = changetype<usize>(object);
  stream._syncWords(address + offsetof<GameObject>("_left"), isImage ? 2 : 4);
  stream._syncWords(address + offsetof<GameObject>("_passable"), 2);
  if (isImage && stream._reading) object._beginMoves();
  stream._syncHalves(address + offsetof<GameObject>("_bodyWidth"), 8);
  stream._syncHalves(address + offsetof<GameObject>("_offsetX"), 1);
  stream._syncHalves(address + offsetof<GameObject>("_offsetY"), 1);
  stream._syncHalves(address + offsetof<GameObject>("_frame"), 7);
  const sprite = syncSprite(object._sprite, stream);

  const now = isImage ? 0 : object._now();
  const running = object._frameEnd != NEVER;
  const cycleStart = stream._sync(running ? object._cycleStart - now : 0);
  const frameEnd = stream._sync(running ? object._frameEnd - object._cycleStart : -1);
  if (!stream._reading) return;
  // The collision grid would search for ever round a place outside the world.
  const farthest =
    abs(object._left) | abs(object._top) | abs(object._fromLeft) | abs(object._fromTop);
  if (<u32>farthest >= <u32>OUTSIDE_WORLD) object._jump(0, 0);
  object._sprite = sprite;
  object._asset = <u16>assetOf(sprite);
  object._cycleStart = cycleStart;
  object._frameEnd = frameEnd < 0 ? NEVER : cycleStart + frameEnd;
}

function syncSprite(sprite: Sprite | null, stream: DataStream): Sprite | null {
  const handle = changetype<i32>(sprite);
  const isTexture = Features.textures && handle < 0;
  // Both ends of a network run one cart, so there an asset's id serves.
  if (stream._isImage && !Features.textures) return changetype<Sprite>(stream._sync(handle));
  const key = stream._sync(isTexture ? TEXTURE_KEY : AssetKeys.keyOf(AssetKeys.assets, handle));
  if (Features.textures && key == TEXTURE_KEY) {
    const name = isTexture ? TextureSlots.names[~handle] : "";
    return TextureSlots.named(stream._syncString(name));
  }
  // If a newer game has dropped the sprite, the object keeps the one that its constructor gave it.
  const asset = AssetKeys.numberOf(AssetKeys.assets, key);
  return asset || !key ? changetype<Sprite>(asset) : sprite;
}
