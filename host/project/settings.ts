import { z } from "zod";
import { MAX_TILE_TYPES, TileTypeNumber } from "../../assembly/interface/assets";

const MAX_CUSTOM_TILE_TYPES: number = MAX_TILE_TYPES - TileTypeNumber.FirstCustom;

const name = z
  .string()
  .regex(/^[A-Za-z_]\w*$/, "a name must be letters, digits and _, and not start with a digit");
const file = z.string().min(1, "a path cannot be empty");
const fps = z.number().min(0.001).max(60);
const offset = z.int().min(-4096).max(4096).default(0);

/** An asset is given as its path alone, or as an object with `file` and its options. */
function pathOr<T extends z.ZodType>(options: T): z.ZodType<z.output<T>> {
  const expand = (value: unknown): unknown => (typeof value === "string" ? { file: value } : value);
  return z.preprocess(expand, options) as z.ZodType<z.output<T>>;
}

const sprite = z.strictObject({
  file,
  frameWidth: z.int().min(1).optional(),
  frameHeight: z.int().min(1).optional(),
  margin: z.int().min(0).optional(),
  spacing: z.int().min(0).optional(),
  colorKey: z
    .string()
    .regex(/^#[0-9a-f]{6}$/i, 'write a colour as "#rrggbb"')
    .optional(),
  body: z.strictObject({ left: offset, top: offset, right: offset, bottom: offset }).optional(),
  fps: fps.optional(),
  animations: z
    .record(name, z.strictObject({ frames: z.array(z.int().min(0)).min(1), fps: fps.optional() }))
    .optional(),
});

const map = z.strictObject({ file, level: z.string().optional() });

/** The contents of spritelet.json. */
export const settingsSchema = z
  .strictObject({
    id: z
      .string()
      .regex(/^[a-z0-9][a-z0-9_-]{0,30}$/, "use 1 to 31 lower-case letters, digits, - and _"),
    title: z.string().min(1).optional(),
    main: file.default("game.ts"),
    memoryPages: z.int().min(1).max(64).default(1),
    portrait: z.boolean().default(false),
    tileTypes: z.array(name).max(MAX_CUSTOM_TILE_TYPES).default([]),
    sprites: z.record(name, pathOr(sprite)).default({}),
    maps: z.record(name, pathOr(map)).default({}),
    sounds: z.record(name, file).default({}),
    fonts: z.record(name, file).default({}),
  })
  .transform((settings) => ({ ...settings, title: settings.title ?? settings.id }));

export type Settings = z.output<typeof settingsSchema>;
export type SpriteSettings = z.output<typeof sprite>;
export type MapSettings = z.output<typeof map>;
