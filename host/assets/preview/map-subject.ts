import { LayerFlag } from "../../../assembly/interface/assets";
import { Op } from "../../../assembly/interface/display-list";
import type { DrawCommand } from "../../display/list-writer";
import { AssetSetBuilder } from "../asset-set-builder";
import { MAX_WORK_PIXELS } from "../limits";
import { bakeMap } from "../map/bake-map";
import { forEachPatch } from "../map/flat-layer";
import type { MapContext, SourceMap } from "../map/source-map";
import { FIRST_GAME_ASSET, type FontAsset, type MapAsset, type SpriteAsset } from "../model";
import { covering, type Rectangle } from "../picture/picture";
import { Refusal } from "../refusal";
import type { Subject } from "./render";

/** A whole map as its editor exports it: without a camera, objects or the background colour. */
export function mapSubject(source: SourceMap, context: MapContext, font: FontAsset): Subject {
  const { view, tileWidth, tileHeight, notes } = source;
  if (view.width * view.height > MAX_WORK_PIXELS) {
    throw new Refusal(
      `its picture of ${view.width}×${view.height} is over the limit of ${MAX_WORK_PIXELS} pixels for a ` +
        'preview. Look at it in a game, with "spritelet dev".',
    );
  }
  const area = covering(view, tileWidth, tileHeight);
  const layers = source.layers.map((layer) => ({
    ...layer,
    flags: layer.flags & ~LayerFlag.AboveObjects,
    parallaxX: 1,
    parallaxY: 1,
  }));
  const builder = new AssetSetBuilder();
  const { id } = builder.addMap(
    bakeMap({ ...source, area, layers, background: undefined }, context),
  );
  const set = builder.build(font);

  const commands = (piece: Rectangle): DrawCommand[] => {
    const x = piece.x + view.x - area.x * tileWidth;
    const y = piece.y + view.y - area.y * tileHeight;
    const list: DrawCommand[] = [];
    (set.assets[id - FIRST_GAME_ASSET] as MapAsset).layers.forEach((layer, index) => {
      if (layer.flags & LayerFlag.Hidden) return;
      if ("cells" in layer) {
        list.push({
          op: Op.TileLayer,
          asset: id,
          layer: index,
          scrollX: x - layer.offsetX,
          scrollY: y - layer.offsetY,
        });
        return;
      }
      const { frames } = set.assets[layer.sprite - FIRST_GAME_ASSET] as SpriteAsset;
      forEachPatch({ ...layer, frames, faded: false }, { ...piece, x, y }, (_, left, top) => {
        list.push({ op: Op.Sprite, asset: layer.sprite, x: left - x, y: top - y });
      });
    });
    return list;
  };
  return { set, width: view.width, height: view.height, commands, notes };
}
