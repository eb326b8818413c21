import { LayerFlag } from "../../../assembly/interface/assets";
import { parseJson, validate } from "../../project/json-file";
import { resolveReference } from "../../project/user-file";
import { Images } from "../map/images";
import type { Brush, Level, MapContext, SourceLayer, SourceMap } from "../map/source-map";
import { parseColor } from "../picture/color";
import { covering } from "../picture/picture";
import { damaged, Refusal, within } from "../refusal";
import { backgroundLayer } from "./background";
import { readEntities } from "./entities";
import { paintIntGrid } from "./int-grid";
import {
  levelSchema,
  projectSchema,
  type LayerDefinition,
  type LdtkLayer,
  type LdtkLevel,
  type LdtkProject,
} from "./schema";
import { LdtkTiles } from "./tiles";

/** The levels of an LDtk project, over all its worlds. */
export function readLdtkLevels(file: string, context: MapContext): Level[] {
  const project = validate(parseJson(context.sources.text(file), file), projectSchema, file);
  const reader = new LevelReader(file, project, context);
  if (reader.levels.length === 0) throw new Refusal("the project has no level. Add one.");
  return reader.levels.map((level) => ({ name: level.identifier, read: () => reader.read(level) }));
}

class LevelReader {
  readonly levels: LdtkLevel[];
  private readonly images: Images;
  private readonly tilesets: Map<unknown, LdtkTiles>;
  private readonly external: Map<LdtkLevel, LdtkLevel> = new Map();

  constructor(
    private readonly file: string,
    private readonly project: LdtkProject,
    private readonly context: MapContext,
  ) {
    this.levels = [project, ...project.worlds].flatMap(({ levels }) => levels);
    const images = (this.images = new Images(context));
    this.tilesets = new Map(
      project.defs.tilesets.map((each) => [
        each.uid,
        new LdtkTiles(each, { file, images }, context),
      ]),
    );
  }

  read(entry: LdtkLevel): SourceMap {
    const level = this.complete(entry);
    const withCells = (level.layerInstances ?? []).filter(
      (layer) => layer.intGridCsv.length > 0 || typeof layer.__tilesetDefUid === "number",
    );
    const intGrids = withCells.filter(({ intGridCsv }) => intGridCsv.length > 0);
    const sizes = (intGrids.length > 0 ? intGrids : withCells).map(({ __gridSize }) => __gridSize);
    const size = sizes.sort((a, b) => a - b)[0] ?? this.project.defaultGridSize;
    const hasTiles = withCells.some(
      (layer) => layer.gridTiles.length + layer.autoLayerTiles.length > 0,
    );
    const layers = withCells
      .toReversed()
      .map((layer) =>
        within(`layer "${layer.__identifier}"`, () => this.toSourceLayer(layer, level, !hasTiles)),
      );
    if (level.bgRelPath) {
      layers.unshift(
        backgroundLayer(level, this.images.get(this.file, level.bgRelPath), this.context.budget),
      );
    }
    const view = { x: 0, y: 0, width: level.pxWid, height: level.pxHei };
    const objects = readEntities(level, this.context.vocabulary, (iid) => {
      const other = this.levels.find((each) => each.iid === iid);
      return other && this.complete(other);
    });
    const notes = intGrids
      .filter(({ autoLayerTiles }) => hasTiles && autoLayerTiles.length === 0)
      .map(
        ({ __identifier }) => `Layer "${__identifier}" only gives terrain types, and is not drawn.`,
      );
    if (objects.length > 0) notes.push("Entities are for the game to draw, and are left out.");
    return {
      tileWidth: size,
      tileHeight: size,
      area: covering(view, size, size),
      view,
      background: parseColor(level.__bgColor),
      layers,
      objects,
      namedTiles: [...this.tilesets.values()].flatMap((tiles) =>
        tiles.tileset.tileGridSize === size ? tiles.named() : [],
      ),
      notes,
    };
  }

  /** A project may keep each level's contents in a file of its own. */
  private complete(level: LdtkLevel): LdtkLevel {
    if (level.layerInstances) return level;
    if (!level.externalRelPath) throw damaged("a level has no layers");
    if (!this.external.has(level)) {
      const file = resolveReference(this.file, level.externalRelPath);
      this.external.set(
        level,
        validate(parseJson(this.context.sources.text(file), file), levelSchema, file),
      );
    }
    return this.external.get(level)!;
  }

  private toSourceLayer(layer: LdtkLayer, level: LdtkLevel, colored: boolean): SourceLayer {
    const definition = this.project.defs.layers.find(({ uid }) => uid === layer.layerDefUid);
    if (!definition) throw damaged("the project does not define it");
    const { parallaxFactorX, parallaxFactorY, parallaxScaling, uiFilterTags } = definition;
    if (parallaxScaling && parallaxFactorX !== 0) {
      throw new Refusal(
        "parallax with scaling is not supported. Turn the scaling off in the layer's settings.",
      );
    }
    // LDtk lines its layers up when the view is in the middle of the level.
    const { width = level.pxWid, height = level.pxHei } = this.context.screen ?? {};
    const isAbove = uiFilterTags.some((tag) => tag.toLowerCase() === "above");
    const isVisible = layer.visible && layer.__opacity > 0;
    return {
      name: layer.__identifier,
      kind: "tiles",
      flags: (isAbove ? LayerFlag.AboveObjects : 0) | (isVisible ? 0 : LayerFlag.Hidden),
      offsetX: Math.round(layer.__pxTotalOffsetX + (parallaxFactorX * (width - level.pxWid)) / 2),
      offsetY: Math.round(layer.__pxTotalOffsetY + (parallaxFactorY * (height - level.pxHei)) / 2),
      parallaxX: 1 - parallaxFactorX,
      parallaxY: 1 - parallaxFactorY,
      faded: layer.__opacity < 1 || layer.autoLayerTiles.some(({ a }) => a < 1),
      paint: (brush) => {
        this.paintTiles(layer, definition, brush);
        paintIntGrid(layer, { definition, colored, context: this.context }, brush);
      },
    };
  }

  private paintTiles(
    layer: LdtkLayer,
    { tilePivotX, tilePivotY }: LayerDefinition,
    brush: Brush,
  ): void {
    const tiles = this.tilesets.get(layer.__tilesetDefUid);
    for (const tile of [...layer.autoLayerTiles, ...layer.gridTiles]) {
      if (!tiles) throw damaged("its tileset is missing");
      const slack = layer.__gridSize - tiles.tileset.tileGridSize;
      const [x, y] = [tile.px[0] + tilePivotX * slack, tile.px[1] + tilePivotY * slack];
      brush(tiles.stampOf(tile, tile.a * layer.__opacity), Math.round(x), Math.round(y));
    }
  }
}
