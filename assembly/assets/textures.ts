import { link, Use } from "../support/features";
import { assetOf, Sprite, TextureSlots } from "./sprite";

/**
 * Sprites by name, for art that changes while the game runs: skins, seasons, themes. A name keeps
 * its Sprite for good, so a reference to one never dangles.
 */
export class Textures {
  /** Makes `name` show `sprite`, for all who use it already too. Returns the name's Sprite. */
  static load(name: string, sprite: Sprite | null): Sprite {
    const texture = Textures.get(name);
    TextureSlots.assets[~changetype<i32>(texture)] = assetOf(sprite);
    TextureSlots.version++;
    return texture;
  }

  /** The Sprite of a name. It draws nothing while the name is not loaded. */
  static get(name: string): Sprite {
    link(Use.textures);
    return TextureSlots.named(name);
  }

  /** Whether a name is loaded. */
  static exists(name: string): bool {
    const slot = TextureSlots.names.indexOf(name);
    return slot >= 0 && TextureSlots.assets[slot] != 0;
  }

  /** Makes a name draw nothing. */
  static unload(name: string): void {
    if (Textures.exists(name)) Textures.load(name, null);
  }

  /** Unloads every name. */
  static clear(): void {
    TextureSlots.assets.fill(0);
    TextureSlots.version++;
  }
}
