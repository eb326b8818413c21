// The parts of LDtk's JSON that a game needs.
import { z } from "zod";

const count = z.int().min(0).max(1e9);
const size = z.int().min(1).max(1e9);
const pixels = z.number().min(-1e9).max(1e9);
const point = z.tuple([pixels, pixels]);
const fraction = z.number().min(0).max(1);
const optionalText = z.string().nullish();

const fields = z
  .array(
    z.object({ __identifier: z.string(), __type: z.string(), __value: z.unknown().optional() }),
  )
  .default([]);

const tile = z.object({
  px: point,
  src: z.tuple([count, count]),
  f: count.default(0),
  t: count.optional(),
  a: fraction.default(1),
});

const entity = z.object({
  __identifier: z.string(),
  __pivot: z.tuple([fraction, fraction]).default([0, 0]),
  __tags: z.array(z.string()).default([]),
  iid: z.string().optional(),
  px: point,
  width: count,
  height: count,
  fieldInstances: fields,
});

const layer = z.object({
  __identifier: z.string(),
  __cWid: count,
  __gridSize: size,
  __opacity: fraction,
  __pxTotalOffsetX: pixels,
  __pxTotalOffsetY: pixels,
  __tilesetDefUid: z.int().nullish(),
  layerDefUid: z.int(),
  visible: z.boolean().default(true),
  /** Checked as it is read: a million cells are too many for a schema. */
  intGridCsv: z.custom<unknown[]>(
    Array.isArray,
    "this must be a list. Save it with LDtk 1.0 or later",
  ),
  autoLayerTiles: z.array(tile).default([]),
  gridTiles: z.array(tile).default([]),
  entityInstances: z.array(entity).default([]),
});

export const levelSchema = z.object({
  identifier: z.string().min(1),
  iid: z.string().optional(),
  pxWid: size,
  pxHei: size,
  __bgColor: z.string(),
  bgRelPath: optionalText,
  bgPos: optionalText,
  bgPivotX: fraction.default(0.5),
  bgPivotY: fraction.default(0.5),
  __bgPos: z
    .object({ topLeftPx: point, scale: point, cropRect: z.tuple([pixels, pixels, pixels, pixels]) })
    .nullish(),
  externalRelPath: optionalText,
  fieldInstances: fields,
  layerInstances: z.array(layer).nullish(),
});

const layerDefinition = z.object({
  uid: z.int(),
  uiFilterTags: z.array(z.string()).default([]),
  parallaxFactorX: pixels.default(0),
  parallaxFactorY: pixels.default(0),
  parallaxScaling: z.boolean().default(true),
  tilePivotX: fraction.default(0),
  tilePivotY: fraction.default(0),
  intGridValues: z
    .array(
      z.object({
        value: z.int(),
        identifier: optionalText,
        color: z.string(),
        groupUid: z.int().optional(),
      }),
    )
    .default([]),
  intGridValuesGroups: z.array(z.object({ uid: z.int(), identifier: optionalText })).default([]),
});

const tileset = z.object({
  uid: z.int(),
  identifier: z.string(),
  relPath: optionalText,
  tileGridSize: size,
  spacing: count.default(0),
  padding: count.default(0),
  __cWid: count.default(0),
  enumTags: z.array(z.object({ enumValueId: z.string(), tileIds: z.array(count) })).default([]),
  customData: z.array(z.object({ tileId: count, data: z.string() })).default([]),
});

export const projectSchema = z.object({
  defs: z.object({ layers: z.array(layerDefinition), tilesets: z.array(tileset) }),
  defaultGridSize: size.default(16),
  levels: z.array(levelSchema).default([]),
  worlds: z.array(z.object({ identifier: z.string(), levels: z.array(levelSchema) })).default([]),
});

export type LdtkFields = z.output<typeof fields>;
export type LdtkTile = z.output<typeof tile>;
export type LdtkEntity = z.output<typeof entity>;
export type LdtkLayer = z.output<typeof layer>;
export type LdtkLevel = z.output<typeof levelSchema>;
export type LayerDefinition = z.output<typeof layerDefinition>;
export type LdtkTileset = z.output<typeof tileset>;
export type LdtkProject = z.output<typeof projectSchema>;
