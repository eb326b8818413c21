import { SpriteFrame, SpriteHeader } from "../interface/assets";
import { Features } from "../support/features";
import { readU16 } from "./asset-reader";

/** What each named texture shows. A texture's Sprite is the complement of its index here. */
export class TextureSlots {
  @lazy static readonly assets: i32[] = [];
  @lazy static readonly names: string[] = [];
  /** Counts changes, so that a level knows when to look at its objects again. */
  static version: i32 = 0;

  static named(name: string): Sprite {
    let slot = TextureSlots.names.indexOf(name);
    if (slot < 0) {
      slot = TextureSlots.names.push(name) - 1;
      TextureSlots.assets.push(0);
    }
    return changetype<Sprite>(~slot);
  }
}

/**
 * A picture or an animation, from the generated `Sprites` or from `Textures`. It is only a number:
 * the pixels stay in the cart, shared by all who show them.
 */
@unmanaged
export class Sprite {
  /** The width in pixels; 0 for a missing texture. */
  get width(): i32 {
    return headerField(assetOf(this), SpriteHeader.Width);
  }

  /** The height in pixels; 0 for a missing texture. */
  get height(): i32 {
    return headerField(assetOf(this), SpriteHeader.Height);
  }

  /** The number of frames; 0 for a missing texture. */
  get frameCount(): i32 {
    return headerField(assetOf(this), SpriteHeader.FrameCount);
  }
}

/** The asset that a sprite shows now, or 0. */
export function assetOf(sprite: Sprite | null): i32 {
  const handle = changetype<i32>(sprite);
  return Features.textures && handle < 0 ? unchecked(TextureSlots.assets[~handle]) : handle;
}

export function headerField(asset: i32, field: SpriteHeader): i32 {
  return asset ? readU16(asset, field) : 0;
}

export function frameTicks(asset: i32, frame: i32): i32 {
  return readU16(asset, SpriteHeader.Size + SpriteFrame.Ticks + frame * SpriteFrame.Size);
}
