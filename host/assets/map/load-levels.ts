import { readLdtkLevels } from "../ldtk/read-project";
import { Refusal } from "../refusal";
import { readTiledMap } from "../tiled/read-map";
import type { Level, MapContext } from "./source-map";

/** The maps in a file: the one of a Tiled map, which has no name, or an LDtk project's levels. */
export function loadLevels(file: string, context: MapContext): Level[] {
  if (/\.ldtkl$/i.test(file)) {
    throw new Refusal(
      'this is one level, without its tilesets. Name the .ldtk file, and choose with "level".',
    );
  }
  if (/\.world$/i.test(file))
    throw new Refusal("Tiled worlds are not supported. Name each of its maps.");
  const isLdtk = /\.ldtk$/i.test(file) || /^\s*{\s*"__header__"/.test(context.sources.text(file));
  return isLdtk
    ? readLdtkLevels(file, context)
    : [{ name: "", read: () => readTiledMap(file, context) }];
}
