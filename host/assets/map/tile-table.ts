import { createHash } from "node:crypto";
import { MAX_TILES } from "../limits";
import type { Tile } from "../model";
import { Refusal } from "../refusal";

/** A tile with a name keeps a number of its own, however many others look like it. */
export interface NamedTile extends Tile {
  name?: string;
}

const fingerprints: WeakMap<NamedTile, string> = new WeakMap();

/** Numbers tiles from 1, equal tiles alike. */
export class TileTable {
  readonly tiles: NamedTile[] = [];
  private readonly numbers: Map<string, number> = new Map();

  add(tile: NamedTile): number {
    const key = fingerprints.get(tile) ?? fingerprint(tile);
    fingerprints.set(tile, key);
    if (!this.numbers.has(key)) this.numbers.set(key, this.tiles.push(tile));
    if (this.tiles.length > MAX_TILES) {
      throw new Refusal(
        `the game needs over ${MAX_TILES} different tiles, counting flipped, overlapping and ` +
          "translucent ones. Use fewer, and keep pictures on the grid.",
      );
    }
    return this.numbers.get(key)!;
  }
}

function fingerprint({ frames, type, name }: NamedTile): string {
  const hash = createHash("sha1");
  for (const { picture, ticks } of frames) {
    hash.update(`${picture.width},${frames.length > 1 ? ticks : 0},`).update(picture.rgba);
  }
  return `${hash.digest("base64")},${type},${name ?? ""}`;
}
