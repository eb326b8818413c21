import { assetOf, Sprite, TextureSlots } from "./sprite";

/**
 * Sprites by name, for art that changes while the game runs: skins, seasons, themes. A name keeps
 * its Sprite for good, so a reference to one never dangles.
 */
export class Textures {
  @lazy private static readonly names: string[] = [];

  /** Makes `name` show `sprite`, for all who use it already too. Returns the name's Sprite. */
  static load(name: string, sprite: Sprite | null): Sprite {
    const texture = Textures.get(name);
    TextureSlots.assets[~changetype<i32>(texture)] = assetOf(sprite);
    TextureSlots.version++;
    return texture;
  }

  /** The Sprite of a name. It draws nothing while the name is not loaded. */
  static get(name: string): Sprite {
    let slot = Textures.names.indexOf(name);
    if (slot < 0) {
      slot = Textures.names.push(name) - 1;
      TextureSlots.assets.push(0);
    }
    return changetype<Sprite>(~slot);
  }

  /** Whether a name is loaded. */
  static exists(name: string): bool {
    const slot = Textures.names.indexOf(name);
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

  /** @internal */
  static _nameOf(texture: Sprite): string {
    return Textures.names[~changetype<i32>(texture)];
  }
}
