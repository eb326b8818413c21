import { LayerFlag, NO_TILE_TYPE } from "../../../assembly/interface/assets";
import { toRgb565 } from "../../display/color";
import {
  checkLimit,
  MAX_LAYERS,
  MAX_MAP_CELLS,
  MAX_MAP_SIDE,
  MAX_OBJECTS,
  MAX_TILE_SIDE,
} from "../limits";
import type { Frame, ImageLayer, MapAsset, TileLayer } from "../model";
import { createPicture, type Rectangle } from "../picture/picture";
import { Refusal, within } from "../refusal";
import { still } from "../timing";
import { Backdrop, isTranslucent } from "./backdrop";
import type { FlatLayer, GridLayer } from "./flat-layer";
import { Flattener, type Canvas } from "./flatten";
import type { MapContext, SourceMap, Stamp } from "./source-map";
import { TileTable, type NamedTile } from "./tile-table";

const MAX_OFFSET: number = 32767;
const MAX_PARALLAX: number = 127;

/** A map that stands alone: its layers count into its own `tiles` (from 1) and `images` (from 0). */
export interface BakedMap {
  map: MapAsset;
  tiles: NamedTile[];
  images: Frame[][];
}

/** Turns all that an editor can draw into opaque tiles on a grid, and image layers. */
export function bakeMap(source: SourceMap, { budget, screen }: MapContext): BakedMap {
  checkLimit(source.layers.length, MAX_LAYERS, "layers");
  const canvas = canvasOf(source);
  const { columns, rows, tileWidth, tileHeight } = canvas;
  const table = new TileTable();
  const images: Frame[][] = [];
  for (const { frames, name, terrain } of source.namedTiles)
    table.add({ frames, name, type: terrain?.type });

  const flattener = new Flattener(canvas, budget);
  const flats: FlatLayer[] = [];
  const layers: (TileLayer | ImageLayer)[] = [];
  let gridCount = 0;
  for (const layer of source.layers) {
    within(`layer "${layer.name}"`, () => {
      const flat = flattener.flatten(layer);
      if (!flat) return;
      checkPlacement(flat);
      const { name, flags, offsetX, offsetY, parallaxX, parallaxY } = flat;
      const placement = { name, flags, offsetX, offsetY, parallaxX, parallaxY };
      const backdrop = new Backdrop(flat, flats, {
        background: source.background,
        strict: !!screen,
        budget,
      });
      flats.push(flat);
      if ("grid" in flat) {
        checkLimit(++gridCount * columns * rows, MAX_MAP_CELLS, "cells in all layers");
        layers.push({ ...placement, cells: numberCells(flat, backdrop, table) });
      } else {
        const frames = isTranslucent(flat.frames)
          ? backdrop.mix(flat.frames, offsetX, offsetY)
          : flat.frames;
        layers.push({ ...placement, sprite: images.push(frames) - 1 });
      }
    });
  }

  checkLimit(source.objects.length, MAX_OBJECTS, "objects");
  const objects = source.objects.map((object) => ({
    ...object,
    x: object.x - canvas.x,
    y: object.y - canvas.y,
  }));
  const color = source.background;
  const background = color && toRgb565(color[0], color[1], color[2]);
  const map: MapAsset = {
    kind: "map",
    columns,
    rows,
    tileWidth,
    tileHeight,
    background,
    layers,
    objects,
  };
  return { map, tiles: table.tiles, images };
}

/** Refuses a map past the limits. Readers call it before they allocate. */
export function checkMapSize({ width, height }: Pick<Rectangle, "width" | "height">): void {
  if (Math.max(width, height) <= MAX_MAP_SIDE) return;
  throw new Refusal(
    `a map of ${width}×${height} cells is over the limit of ${MAX_MAP_SIDE} a side. Split it.`,
  );
}

function canvasOf({ area, tileWidth, tileHeight }: SourceMap): Canvas {
  checkMapSize(area);
  if (Math.max(tileWidth, tileHeight) > MAX_TILE_SIDE) {
    throw new Refusal(
      `a grid of ${tileWidth}×${tileHeight} pixels is over the limit of ${MAX_TILE_SIDE} a side. Use a finer grid.`,
    );
  }
  const [x, y] = [area.x * tileWidth, area.y * tileHeight];
  return { x, y, columns: area.width, rows: area.height, tileWidth, tileHeight };
}

function checkPlacement({ offsetX, offsetY, parallaxX, parallaxY }: FlatLayer): void {
  if (Math.max(Math.abs(offsetX), Math.abs(offsetY)) > MAX_OFFSET) {
    throw new Refusal(`its offset is over the limit of ${MAX_OFFSET} pixels. Move it nearer.`);
  }
  if (Math.max(Math.abs(parallaxX), Math.abs(parallaxY)) > MAX_PARALLAX) {
    throw new Refusal(`its parallax factor is over the limit of ${MAX_PARALLAX}. Lower it.`);
  }
}

function numberCells(layer: GridLayer, backdrop: Backdrop, table: TileTable): Uint16Array {
  const { cells, types, looks, shape } = layer.grid;
  const blank = still(createPicture(shape.tileWidth, shape.tileHeight));
  const isDrawn = !(layer.flags & LayerFlag.Hidden);
  // A named tile is never mixed: the game must find it by its number wherever it lies.
  const needsMixing = looks.map(({ frames, name }) => isDrawn && !name && isTranslucent(frames));
  const known = new Map<Stamp | Frame[], number[]>();
  const numbers = new Uint16Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) {
    const type = types[cell];
    if (cells[cell] === 0 && type === NO_TILE_TYPE) continue;
    const look = looks[cells[cell]];
    let frames = cells[cell] === 0 ? blank : look.frames;
    if (needsMixing[cells[cell]]) {
      const x = layer.offsetX + (cell % shape.columns) * shape.tileWidth;
      frames = backdrop.mix(
        frames,
        x,
        layer.offsetY + Math.floor(cell / shape.columns) * shape.tileHeight,
      );
    }
    const key = look.name ? look : frames;
    let byType = known.get(key);
    if (!byType) known.set(key, (byType = []));
    byType[(type + 1) & 255] ??= table.add({
      frames,
      name: type === (look.terrain?.type ?? NO_TILE_TYPE) ? look.name : undefined,
      type: type === NO_TILE_TYPE ? undefined : type,
    });
    numbers[cell] = byType[(type + 1) & 255];
  }
  return numbers;
}
