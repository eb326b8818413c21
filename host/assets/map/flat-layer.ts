import { LayerFlag } from "../../../assembly/interface/assets";
import type { WorkBudget } from "../limits";
import type { Frame } from "../model";
import { drawOver } from "../picture/composite";
import { createPicture, union, type Color, type Rectangle } from "../picture/picture";
import { playTogether } from "../timing";
import { Grid, type GridShape } from "./grid";
import type { Brush, SourceLayer } from "./source-map";

export const REPEAT_FLAGS: number = LayerFlag.RepeatX | LayerFlag.RepeatY;
const LEAST_REPEAT: number = 64;

/** A layer in a shape that the renderer draws, a grid or one picture, but still with soft alpha. */
export type FlatLayer = Omit<SourceLayer, "kind" | "paint"> &
  ({ grid: Grid } | { frames: Frame[] });

/** An animation at a place. */
export interface Patch {
  frames: Frame[];
  x: number;
  y: number;
}

/** The cells that are baked, and the pixel of the source map at which they start. */
export interface Canvas extends GridShape {
  x: number;
  y: number;
}

/** Brings a layer into a shape that the renderer draws. Nothing is left of an empty picture. */
export function flatten(
  layer: SourceLayer,
  canvas: Canvas,
  budget: WorkBudget,
): FlatLayer | undefined {
  const moves = layer.parallaxX !== 1 || layer.parallaxY !== 1;
  const toGrid = (dx: number, dy: number): FlatLayer & { grid: Grid } => {
    const grid = new Grid(canvas, budget);
    layer.paint((stamp, x, y) => grid.put(stamp, x + dx - canvas.x, y + dy - canvas.y));
    return { ...layer, grid, offsetX: layer.offsetX - dx, offsetY: layer.offsetY - dy };
  };

  if (layer.kind === "tiles") {
    const inPlace = toGrid(0, 0);
    // Terrain is looked up without the offset, so a layer that is far off its cells is moved.
    const isFar =
      Math.abs(layer.offsetX) * 2 >= canvas.tileWidth ||
      Math.abs(layer.offsetY) * 2 >= canvas.tileHeight;
    return isFar && !moves && inPlace.grid.hasTypes
      ? toGrid(layer.offsetX, layer.offsetY)
      : inPlace;
  }
  if (layer.kind === "pictures" && !moves) {
    const flat = toGrid(layer.offsetX, layer.offsetY);
    return flat.grid.looks.length > 1 || flat.grid.hasTypes ? flat : undefined;
  }
  if (layer.flags & LayerFlag.Hidden) return undefined;
  const image = toImage(layer, canvas, budget);
  if (!image || !(layer.flags & REPEAT_FLAGS)) return image;
  if (moves || !layer.faded) return { ...image, frames: widen(image, budget) };
  // Each repeat of a faded picture mixes with something else, so each is laid out by itself.
  const whole = {
    x: 0,
    y: 0,
    width: canvas.columns * canvas.tileWidth,
    height: canvas.rows * canvas.tileHeight,
  };
  const [grid, stamp] = [new Grid(canvas, budget), { frames: image.frames }];
  forEachPatch(image, whole, (_, x, y) => grid.put(stamp, x, y));
  return { ...layer, grid, flags: layer.flags & ~REPEAT_FLAGS, offsetX: 0, offsetY: 0 };
}

function toImage(
  layer: SourceLayer,
  canvas: Canvas,
  budget: WorkBudget,
): (FlatLayer & { frames: Frame[] }) | undefined {
  const patches: Patch[] = [];
  let bounds: Rectangle | undefined;
  const brush: Brush = ({ frames }, x, y) => {
    if (frames.length === 0) return;
    patches.push({ frames, x, y });
    bounds = union(bounds, {
      x,
      y,
      width: frames[0].picture.width,
      height: frames[0].picture.height,
    });
  };
  layer.paint(brush);
  if (!bounds) return undefined;
  const frames = patches.length === 1 ? patches[0].frames : drawPatches(patches, bounds, budget);
  const [offsetX, offsetY] = [
    layer.offsetX + bounds.x - canvas.x,
    layer.offsetY + bounds.y - canvas.y,
  ];
  return { ...layer, frames, offsetX, offsetY };
}

/** Each repeat is a draw command in every frame, so a small picture is stored several times over. */
function widen(image: FlatLayer & { frames: Frame[] }, budget: WorkBudget): Frame[] {
  const { width, height } = image.frames[0].picture;
  const times = (flag: number, side: number): number =>
    image.flags & flag ? Math.ceil(LEAST_REPEAT / side) : 1;
  const area = {
    x: image.offsetX,
    y: image.offsetY,
    width: width * times(LayerFlag.RepeatX, width),
    height: height * times(LayerFlag.RepeatY, height),
  };
  const patches: Patch[] = [];
  forEachPatch(image, area, (frames, x, y) => patches.push({ frames, x, y }));
  return drawPatches(patches, area, budget);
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
  const isGrid = "grid" in layer;
  const width = isGrid ? layer.grid.shape.tileWidth : layer.frames[0].picture.width;
  const height = isGrid ? layer.grid.shape.tileHeight : layer.frames[0].picture.height;
  const { columns, rows } = isGrid ? layer.grid.shape : { columns: 1, rows: 1 };
  let [left, right] = [
    Math.floor((area.x - layer.offsetX) / width),
    (area.x + area.width - layer.offsetX) / width,
  ];
  let [top, bottom] = [
    Math.floor((area.y - layer.offsetY) / height),
    (area.y + area.height - layer.offsetY) / height,
  ];
  if (!(layer.flags & LayerFlag.RepeatX))
    [left, right] = [Math.max(left, 0), Math.min(right, columns)];
  if (!(layer.flags & LayerFlag.RepeatY))
    [top, bottom] = [Math.max(top, 0), Math.min(bottom, rows)];
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const { frames } = isGrid
        ? layer.grid.looks[layer.grid.cells[row * columns + column]]
        : layer;
      if (frames.length > 0)
        visit(frames, layer.offsetX + column * width, layer.offsetY + row * height);
    }
  }
}
