// Tiled's documents, in the shape of its JSON format. XML is brought into the same shape first.
import { z } from "zod";

const text = z.string().default("");
const count = z
  .int()
  .min(0)
  .max(2 ** 31);
const size = z
  .int()
  .min(1)
  .max(2 ** 31);
const place = z.int().min(-1e7).max(1e7);
const pixels = z.number().min(-1e9).max(1e9);
const opacity = z.number().min(0).max(1).default(1);

const property = z.object({
  name: z.string(),
  type: z.string().default("string"),
  value: z.unknown().optional(),
});

/** Before Tiled 1.2, JSON held properties as one object. */
const properties = z.preprocess(
  (value) =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.entries(value).map(([name, each]) => ({ name, value: each, type: "any" }))
      : value,
  z.array(property).default([]),
);

/** Cells are checked as they are read: a million of them are too many for a schema. */
const cells = z.custom<string | unknown[]>(
  (value) => typeof value === "string" || Array.isArray(value),
  "this must be the layer's cells",
);

const points = z.array(z.object({ x: pixels, y: pixels }));

/** Nothing has a default, as a template fills in what is left out. */
const object = z
  .object({
    id: count,
    template: z.string(),
    name: z.string(),
    type: z.string(),
    class: z.string(),
    gid: z.int().min(0).max(0xffffffff),
    x: pixels,
    y: pixels,
    width: pixels,
    height: pixels,
    rotation: pixels,
    opacity: z.number().min(0).max(1),
    visible: z.boolean(),
    ellipse: z.boolean(),
    capsule: z.boolean(),
    polygon: points,
    polyline: points,
    text: z.object({ text }),
  })
  .partial()
  .extend({ properties });

const layer = z.object({
  type: z.enum(["tilelayer", "objectgroup", "imagelayer", "group"]),
  name: text,
  visible: z.boolean().default(true),
  opacity,
  tintcolor: z.string().optional(),
  mode: z.string().default("normal"),
  offsetx: pixels.default(0),
  offsety: pixels.default(0),
  parallaxx: pixels.default(1),
  parallaxy: pixels.default(1),
  properties,
  width: count.optional(),
  height: count.optional(),
  data: cells.optional(),
  chunks: z
    .array(z.object({ x: place, y: place, width: count, height: count, data: cells }))
    .optional(),
  compression: z.enum(["", "zlib", "gzip", "zstd"]).default(""),
  draworder: z.enum(["topdown", "index"]).default("topdown"),
  objects: z.array(object).default([]),
  image: text,
  transparentcolor: z.string().optional(),
  repeatx: z.boolean().default(false),
  repeaty: z.boolean().default(false),
  get layers() {
    return z.array(layer).optional();
  },
});

const tile = z.object({
  id: count,
  type: text,
  class: text,
  properties,
  image: text,
  transparentcolor: z.string().optional(),
  x: count.default(0),
  y: count.default(0),
  width: count.optional(),
  height: count.optional(),
  animation: z.array(z.object({ tileid: count, duration: count })).default([]),
});

export const ALIGNMENTS = [
  "topleft",
  "top",
  "topright",
  "left",
  "center",
  "right",
  "bottomleft",
  "bottom",
  "bottomright",
] as const;

export const tilesetSchema = z.object({
  name: text,
  tilewidth: count,
  tileheight: count,
  margin: count.default(0),
  spacing: count.default(0),
  image: text,
  transparentcolor: z.string().optional(),
  tileoffset: z.object({ x: place.default(0), y: place.default(0) }).default({ x: 0, y: 0 }),
  objectalignment: z.enum(["unspecified", ...ALIGNMENTS]).default("unspecified"),
  tilerendersize: z.enum(["tile", "grid"]).default("tile"),
  fillmode: z.enum(["stretch", "preserve-aspect-fit"]).default("stretch"),
  tiles: z.array(tile).default([]),
});

/** Without `source`, the entry is the tileset itself. */
const tilesetEntry = z.looseObject({ firstgid: size, source: z.string().optional() });

export const templateSchema = z.object({ object, tileset: tilesetEntry.optional() });

export const mapSchema = z.object({
  orientation: z.string().default("orthogonal"),
  renderorder: z.enum(["right-down", "right-up", "left-down", "left-up"]).default("right-down"),
  width: count,
  height: count,
  tilewidth: size,
  tileheight: size,
  infinite: z.boolean().default(false),
  backgroundcolor: z.string().optional(),
  parallaxoriginx: pixels.default(0),
  parallaxoriginy: pixels.default(0),
  properties,
  tilesets: z.array(tilesetEntry).default([]),
  layers: z.array(layer),
});

export type TiledProperty = z.output<typeof property>;
export type TiledObject = z.output<typeof object>;
export type TiledLayer = z.output<typeof layer>;
export type TiledTile = z.output<typeof tile>;
export type TiledTileset = z.output<typeof tilesetSchema>;
export type TilesetEntry = z.output<typeof tilesetEntry>;
export type TiledMap = z.output<typeof mapSchema>;
