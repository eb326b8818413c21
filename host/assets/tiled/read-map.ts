import { LayerFlag } from "../../../assembly/interface/assets";
import { checkLimit, MAX_MAP_CELLS, MAX_OBJECTS } from "../limits";
import { checkMapSize } from "../map/bake-map";
import type { Brush, MapContext, SourceLayer, SourceMap, Stamp } from "../map/source-map";
import type { PlacedObject } from "../model";
import { applyTint, parseColor } from "../picture/color";
import { Refusal, within } from "../refusal";
import { still } from "../timing";
import { packedChunksOf, unpackChunk, type Chunk } from "./cells";
import { readDocument } from "./document";
import { extentOf } from "./extent";
import { PLAIN_STYLE, ungroup, type StyledLayer } from "./layer-tree";
import { Library, type ResolvedObject } from "./library";
import { describeObject, ObjectReader } from "./objects";
import { convertProperties, findText } from "./properties";
import { mapSchema, type TiledMap } from "./schema";
import { paintTiles } from "./tile-layer";
import { TileStamps } from "./tile-stamps";

/** Reads a map of Tiled's, XML or JSON. */
export function readTiledMap(file: string, context: MapContext): SourceMap {
  const map = readDocument(file, { name: "map", schema: mapSchema }, context.sources);
  if (map.orientation !== "orthogonal") {
    throw new Refusal(
      `${map.orientation} maps are not supported. Set the map's orientation to Orthogonal.`,
    );
  }
  if (!map.infinite) checkMapSize(map);
  return new MapReader(map, new Library(file, map.tilesets, context), context).read();
}

interface LoadedLayer extends StyledLayer {
  chunks: Chunk[];
  objects: ResolvedObject[];
}

class MapReader {
  private readonly stamps: TileStamps;
  private readonly objectReader: ObjectReader;
  private readonly notes: string[] = [];
  private cellCount: number = 0;

  constructor(
    private readonly map: TiledMap,
    private readonly library: Library,
    private readonly context: MapContext,
  ) {
    this.stamps = new TileStamps(map, context);
    this.objectReader = new ObjectReader(this.stamps, context);
  }

  read(): SourceMap {
    const { map } = this;
    const layers = ungroup(map.layers).map((styled) =>
      within(`layer "${styled.layer.name}"`, () => this.load(styled)),
    );
    const all = layers.flatMap(({ objects }) => objects);
    checkLimit(all.length, MAX_OBJECTS, "objects");
    const indexOfId = new Map<unknown, number>(
      all.flatMap(({ id }, index) => (id ? [[id, index]] : [])),
    );
    const objects: PlacedObject[] = layers.flatMap(({ objects, style }) =>
      objects.map((object) => this.objectReader.toPlaced(object, style, indexOfId)),
    );
    const chunks = layers.flatMap((layer) => layer.chunks);
    const { area, view } = extentOf(map, {
      chunks,
      objects,
      styles: layers.map(({ style }) => style),
    });
    const corner = { x: area.x * map.tilewidth, y: area.y * map.tileheight };
    if (map.properties.length > 0) {
      const properties = convertProperties(map.properties, indexOfId);
      objects.push({ classId: 0, name: "map", ...corner, width: 0, height: 0, properties });
    }
    const background = map.backgroundcolor ? parseColor(map.backgroundcolor) : undefined;
    return {
      tileWidth: map.tilewidth,
      tileHeight: map.tileheight,
      area,
      view,
      background: background?.[3] ? [background[0], background[1], background[2], 255] : undefined,
      layers: layers.map((layer) => this.toSourceLayer(layer, corner)),
      objects,
      namedTiles: this.namedTiles(),
      notes: this.notes,
    };
  }

  private load({ layer, style }: StyledLayer): LoadedLayer {
    const packed = layer.type === "tilelayer" ? packedChunksOf(layer, this.map) : [];
    for (const chunk of packed) {
      checkMapSize(chunk);
      // A narrow row costs nearly as much as one of 16 cells.
      this.cellCount += Math.max(chunk.width, 16) * chunk.height;
      checkLimit(this.cellCount, MAX_MAP_CELLS, "cells in all layers");
    }
    const chunks = packed.map((chunk) => unpackChunk(chunk, layer.compression));
    const objects = layer.objects.map((object) =>
      within(describeObject(object), () => this.library.resolve(object)),
    );
    return { layer, style, chunks, objects };
  }

  private toSourceLayer(loaded: LoadedLayer, corner: { x: number; y: number }): SourceLayer {
    const { layer, style, objects } = loaded;
    const kind =
      layer.type === "tilelayer" ? "tiles" : layer.type === "imagelayer" ? "image" : "pictures";
    const { screen } = this.context;
    const { parallaxoriginx, parallaxoriginy } = this.map;
    // Tiled lines its layers up when the middle of the view is on the parallax origin.
    const hasOrigin = screen && (parallaxoriginx !== 0 || parallaxoriginy !== 0);
    const shiftX = hasOrigin
      ? (1 - style.parallaxX) * (corner.x + screen.width / 2 - parallaxoriginx)
      : 0;
    const shiftY = hasOrigin
      ? (1 - style.parallaxY) * (corner.y + screen.height / 2 - parallaxoriginy)
      : 0;
    // Objects carry their layer's offset themselves, fractions and all.
    const { offsetX, offsetY } = kind === "pictures" ? PLAIN_STYLE : style;
    return {
      name: layer.name,
      kind,
      flags:
        (style.above ? LayerFlag.AboveObjects : 0) |
        (style.visible ? 0 : LayerFlag.Hidden) |
        (kind === "image" && layer.repeatx ? LayerFlag.RepeatX : 0) |
        (kind === "image" && layer.repeaty ? LayerFlag.RepeatY : 0),
      offsetX: Math.round(offsetX + shiftX),
      offsetY: Math.round(offsetY + shiftY),
      parallaxX: style.parallaxX,
      parallaxY: style.parallaxY,
      faded: style.tint[3] < 254.5 || objects.some(({ opacity = 1 }) => opacity < 1),
      paint: (brush) => this.paint(loaded, brush),
    };
  }

  private paint({ layer, style, chunks, objects }: LoadedLayer, brush: Brush): void {
    const { map, library } = this;
    paintTiles(
      chunks,
      { map, stampOf: (gid) => this.stamps.inCell(library.tile(gid), style) },
      brush,
    );
    if (layer.image) {
      const picture = library.images.get(library.mapFile, layer.image, layer.transparentcolor);
      this.context.budget.spend(picture.width * picture.height);
      brush({ frames: still(applyTint(picture, style.tint)) }, 0, 0);
    }
    if (!this.context.screen && objects.some(({ tile }) => !tile)) {
      this.notes.push(`Layer "${layer.name}" holds shapes for the game to use, and is left out.`);
      return;
    }
    const ordered =
      layer.draworder === "index" ? objects : objects.toSorted((a, b) => (a.y ?? 0) - (b.y ?? 0));
    for (const object of ordered) this.objectReader.paint(object, style, brush);
  }

  /** A tile whose class the game spawns is an object's picture, whatever its properties. */
  private namedTiles(): Stamp[] {
    return this.library.tilesets.flatMap((tileset) =>
      [...tileset.details.values()]
        .filter(({ id, properties }) =>
          within(tileset.describe(id), () => findText(properties, "name")),
        )
        .map(({ id }) => ({ tileset, id, flips: {} }))
        .filter((tile) => {
          const { vocabulary } = this.context;
          const name = this.stamps.terrainOf(tile);
          return vocabulary.findType(name) !== undefined || !vocabulary.isClass(name);
        })
        .map((tile) => this.stamps.inCell(tile, PLAIN_STYLE).stamp)
        .filter(({ name }) => name),
    );
  }
}
