import type { BakedMap } from "./map/bake-map";
import { TileTable } from "./map/tile-table";
import { FIRST_GAME_ASSET, type Asset, type AssetSet, type FontAsset } from "./model";

/** Gives assets their ids, and the tiles of all maps one numbering. */
export class AssetSetBuilder {
  private readonly assets: Asset[] = [];
  private readonly table: TileTable = new TileTable();

  /** Returns the asset's id. */
  add(asset: Asset): number {
    return FIRST_GAME_ASSET + this.assets.push(asset) - 1;
  }

  /** Returns the map's id, and the name and number of each of its named tiles. */
  addMap({ map, tiles, images }: BakedMap): { id: number; namedTiles: [string, number][] } {
    const numbers = Uint16Array.from([0, ...tiles.map((tile) => this.table.add(tile))]);
    const layers = map.layers.map((layer) => {
      if ("sprite" in layer) {
        return { ...layer, sprite: this.add({ kind: "sprite", frames: images[layer.sprite] }) };
      }
      const cells = new Uint16Array(layer.cells.length);
      for (let cell = 0; cell < cells.length; cell++) cells[cell] = numbers[layer.cells[cell]];
      return { ...layer, cells };
    });
    const namedTiles = tiles.flatMap(({ name }, index): [string, number][] =>
      name ? [[name, numbers[index + 1]]] : [],
    );
    return { id: this.add({ ...map, layers }), namedTiles };
  }

  build(defaultFont: FontAsset): AssetSet {
    return { defaultFont, tiles: this.table.tiles, assets: this.assets };
  }
}
