import { LayerFlag } from "../../../assembly/interface/assets";
import type { WorkBudget } from "../limits";
import { union, type Rectangle } from "../picture/picture";
import { Refusal } from "../refusal";
import {
  drawPatches,
  forEachPatch,
  REPEAT_FLAGS,
  type FlatLayer,
  type GridLayer,
  type Patch,
  type PictureLayer,
} from "./flat-layer";
import { Grid, type GridShape } from "./grid";
import type { SourceLayer } from "./source-map";

/** Each repeat of a picture costs the renderer a call, so a smaller one is stored several times. */
const LEAST_REPEAT: number = 64;

/** The cells that are baked, and the pixel of the source map at which they start. */
export interface Canvas extends GridShape {
  x: number;
  y: number;
}

/** Brings layers into the shapes that the renderer draws: a grid of tiles, or one still picture. */
export class Flattener {
  private readonly whole: Rectangle;

  constructor(
    private readonly canvas: Canvas,
    private readonly budget: WorkBudget,
  ) {
    const { columns, rows, tileWidth, tileHeight } = canvas;
    this.whole = { x: 0, y: 0, width: columns * tileWidth, height: rows * tileHeight };
  }

  /** Nothing is left of a layer that shows no picture and cannot be changed. */
  flatten(layer: SourceLayer): FlatLayer | undefined {
    const isFixed = layer.parallaxX === 1 && layer.parallaxY === 1;
    if (layer.kind === "tiles") {
      const inPlace = this.toGrid(layer, 0, 0);
      // Terrain is looked up without the offset, so a layer that is far off its cells is moved.
      const { tileWidth, tileHeight } = this.canvas;
      const isFar =
        Math.abs(layer.offsetX) * 2 >= tileWidth || Math.abs(layer.offsetY) * 2 >= tileHeight;
      const mustMove = isFar && isFixed && inPlace.grid.hasTypes;
      return mustMove ? this.toGrid(layer, layer.offsetX, layer.offsetY) : inPlace;
    }
    if (layer.kind === "pictures" && isFixed) {
      this.budget.spend((this.canvas.columns * this.canvas.rows) / 8);
      const flat = this.toGrid(layer, layer.offsetX, layer.offsetY);
      return flat.grid.looks.length > 1 || flat.grid.hasTypes ? flat : undefined;
    }
    const flat = layer.flags & LayerFlag.Hidden ? undefined : this.toPicture(layer);
    if (!flat || "grid" in flat || !(flat.flags & REPEAT_FLAGS)) return flat;
    // Each repeat of a faded picture mixes with something else.
    return isFixed && layer.faded ? this.layOutRepeats(flat) : this.widen(flat);
  }

  /** Moves the stamps by `dx` and `dy`, and the layer back by as much. */
  private toGrid(layer: SourceLayer, dx: number, dy: number): GridLayer {
    const grid = new Grid(this.canvas, this.budget);
    const [shiftX, shiftY] = [dx - this.canvas.x, dy - this.canvas.y];
    layer.paint((stamp, x, y) => grid.put(stamp, x + shiftX, y + shiftY));
    return { ...layer, grid, offsetX: layer.offsetX - dx, offsetY: layer.offsetY - dy };
  }

  /** Parallax can bring into view what lies outside the map, so all of the layer is kept. */
  private toPicture(layer: SourceLayer): FlatLayer | undefined {
    const patches: Patch[] = [];
    layer.paint(({ frames }, x, y) => frames.length > 0 && patches.push({ frames, x, y }));
    if (patches.length === 0) return undefined;
    const bounds = patches
      .map(({ frames: [{ picture }], x, y }): Rectangle => ({
        x,
        y,
        width: picture.width,
        height: picture.height,
      }))
      .reduce(union);
    const offsetX = layer.offsetX + bounds.x - this.canvas.x;
    const offsetY = layer.offsetY + bounds.y - this.canvas.y;
    if (layer.kind === "image") return { ...layer, frames: patches[0].frames, offsetX, offsetY };

    if (bounds.width <= this.whole.width && bounds.height <= this.whole.height) {
      const grid = new Grid(this.canvas, this.budget);
      const stamps = new Map(patches.map(({ frames }) => [frames, { frames }]));
      for (const { frames, x, y } of patches)
        grid.put(stamps.get(frames)!, x - bounds.x, y - bounds.y);
      return { ...layer, grid, offsetX, offsetY };
    }
    if (patches.some(({ frames }) => frames.length > 1)) {
      throw new Refusal(
        "scenery with parallax cannot be animated where it spans more than the map. " +
          "Move the animated tiles to a layer of their own.",
      );
    }
    return { ...layer, frames: drawPatches(patches, bounds, this.budget), offsetX, offsetY };
  }

  private layOutRepeats(layer: PictureLayer): GridLayer {
    const { frames, ...placement } = layer;
    const [grid, stamp] = [new Grid(this.canvas, this.budget), { frames }];
    forEachPatch(layer, this.whole, (_, x, y) => grid.put(stamp, x, y));
    return { ...placement, grid, flags: layer.flags & ~REPEAT_FLAGS, offsetX: 0, offsetY: 0 };
  }

  private widen(layer: PictureLayer): PictureLayer {
    const { width, height } = layer.frames[0].picture;
    const widened = (side: number, flag: number): number =>
      layer.flags & flag ? side * Math.ceil(LEAST_REPEAT / side) : side;
    const area = {
      x: layer.offsetX,
      y: layer.offsetY,
      width: widened(width, LayerFlag.RepeatX),
      height: widened(height, LayerFlag.RepeatY),
    };
    const patches: Patch[] = [];
    forEachPatch(layer, area, (frames, x, y) => patches.push({ frames, x, y }));
    return { ...layer, frames: drawPatches(patches, area, this.budget) };
  }
}
