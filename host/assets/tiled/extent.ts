import type { PlacedObject } from "../model";
import { covering, union, type Rectangle } from "../picture/picture";
import type { Chunk } from "./cells";
import type { Style } from "./layer-tree";
import type { TiledMap } from "./schema";

/** Tiled grows an infinite map in blocks of this many cells a side. */
const BLOCK: number = 16;

/** The cells that a game is played on, and the pixels that Tiled's picture of the map shows. */
export function extentOf(
  map: TiledMap,
  contents: { chunks: Chunk[]; objects: PlacedObject[]; styles: Style[] },
): { area: Rectangle; view: Rectangle } {
  const { tilewidth, tileheight } = map;
  let area = { x: 0, y: 0, width: Math.max(map.width, 1), height: Math.max(map.height, 1) };
  let shown = area;
  const used = map.infinite ? usedCells(contents.chunks) : undefined;
  if (used) {
    const blocks = covering(used, BLOCK, BLOCK);
    shown = scale(blocks, BLOCK, BLOCK);
    area = contents.objects
      .map((object) => covering(object, tilewidth, tileheight))
      .reduce(union, used);
  }
  const pixels = scale(shown, tilewidth, tileheight);
  const view = contents.styles
    .map(({ offsetX, offsetY }) =>
      covering({ ...pixels, x: pixels.x + offsetX, y: pixels.y + offsetY }, 1, 1),
    )
    .reduce(union, pixels);
  return { area, view };
}

function usedCells(chunks: Chunk[]): Rectangle | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, gids } of chunks) {
    for (let at = 0; at < gids.length; at++) {
      if (gids[at] === 0) continue;
      left = Math.min(left, x + (at % width));
      right = Math.max(right, x + (at % width) + 1);
      top = Math.min(top, y + Math.floor(at / width));
      bottom = Math.max(bottom, y + Math.floor(at / width) + 1);
    }
  }
  return left < right ? { x: left, y: top, width: right - left, height: bottom - top } : undefined;
}

function scale({ x, y, width, height }: Rectangle, across: number, down: number): Rectangle {
  return { x: x * across, y: y * down, width: width * across, height: height * down };
}
