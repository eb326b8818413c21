import { LayerFlag } from "../../../assembly/interface/assets";
import type { WorkBudget } from "../limits";
import type { Frame } from "../model";
import { drawOver } from "../picture/composite";
import { createPicture, type Color, type Rectangle } from "../picture/picture";
import { playTogether } from "../timing";
import type { Grid, GridShape } from "./grid";
import type { SourceLayer } from "./source-map";

export const REPEAT_FLAGS: number = LayerFlag.RepeatX | LayerFlag.RepeatY;

export type GridLayer = Omit<SourceLayer, "kind" | "paint"> & { grid: Grid };
export type PictureLayer = Omit<SourceLayer, "kind" | "paint"> & { frames: Frame[] };

/** A layer in a shape that the renderer draws, but still with soft alpha. */
export type FlatLayer = GridLayer | PictureLayer;

/** An animation at a place. */
export interface Patch {
  frames: Frame[];
  x: number;
  y: number;
}

/** The part of some patches that lies in an area, the first lowest. */
export function drawPatches(
  patches: Patch[],
  area: Rectangle,
  budget: WorkBudget,
  background?: Color,
): Frame[] {
  return playTogether(
    patches.map(({ frames }) => frames),
    (pictures) => {
      budget.spend(area.width * area.height);
      const canvas = createPicture(area.width, area.height, background);
      pictures.forEach((picture, index) => {
        budget.spend(Math.min(picture.width, area.width) * Math.min(picture.height, area.height));
        drawOver(canvas, picture, { x: patches[index].x - area.x, y: patches[index].y - area.y });
      });
      return canvas;
    },
  );
}

/** Visits the cells, or the repeats of the picture, that a layer shows in an area of the map. */
export function forEachPatch(
  layer: FlatLayer,
  area: Rectangle,
  visit: (frames: Frame[], x: number, y: number) => void,
): void {
  const { columns, rows, tileWidth, tileHeight } = shapeOf(layer);
  const [x, y] = [area.x - layer.offsetX, area.y - layer.offsetY];
  const span = (start: number, end: number, count: number, flag: number): number[] =>
    layer.flags & flag
      ? [Math.floor(start), end]
      : [Math.max(Math.floor(start), 0), Math.min(end, count)];
  const [left, right] = span(
    x / tileWidth,
    (x + area.width) / tileWidth,
    columns,
    LayerFlag.RepeatX,
  );
  const [top, bottom] = span(
    y / tileHeight,
    (y + area.height) / tileHeight,
    rows,
    LayerFlag.RepeatY,
  );
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const { frames } =
        "grid" in layer ? layer.grid.looks[layer.grid.cells[row * columns + column]] : layer;
      if (frames.length === 0) continue;
      visit(frames, layer.offsetX + column * tileWidth, layer.offsetY + row * tileHeight);
    }
  }
}

/** A picture is a grid of one cell. */
function shapeOf(layer: FlatLayer): GridShape {
  if ("grid" in layer) return layer.grid.shape;
  const { width, height } = layer.frames[0].picture;
  return { columns: 1, rows: 1, tileWidth: width, tileHeight: height };
}
