import { readTiledMap } from "../tiled/read-map";
import type { Level, MapContext } from "./source-map";

/** The maps in a file: the one of a Tiled map, which has no name, or an LDtk project's levels. */
export function loadLevels(file: string, context: MapContext): Level[] {
  return [{ name: "", read: () => readTiledMap(file, context) }];
}
