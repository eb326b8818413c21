import path from "node:path";
import { z } from "zod";
import { parseJson, validate } from "../../project/json-file";
import { resolveReference } from "../../project/user-file";
import { checkLimit, MAX_FRAMES, WorkBudget } from "../limits";
import type { Picture } from "../model";
import { drawOver } from "../picture/composite";
import { contains, createPicture, crop } from "../picture/picture";
import { flip } from "../picture/transform";
import { Refusal } from "../refusal";
import { TAG_DIRECTIONS, type Artwork } from "../sprite/artwork";
import { DEFAULT_MILLISECONDS } from "../timing";

const count = z.int().min(0);
const box = z
  .object({ x: z.int(), y: z.int(), w: count, h: count })
  .transform(({ x, y, w, h }) => ({ x, y, width: w, height: h }));

const frame = z.object({
  frame: box,
  rotated: z.boolean().default(false),
  spriteSourceSize: box.optional(),
  sourceSize: z.object({ w: count, h: count }).optional(),
  duration: z.number().min(0).default(DEFAULT_MILLISECONDS),
});

const sheetSchema = z.object({
  // The "hash" form keeps the frames by name, in the same order.
  frames: z.preprocess(
    (frames) => (frames && typeof frames === "object" ? Object.values(frames) : frames),
    z.array(frame).min(1),
  ),
  meta: z.object({
    image: z.string().optional(),
    frameTags: z
      .array(
        z.object({
          name: z.string(),
          from: count,
          to: count,
          direction: z.enum(TAG_DIRECTIONS).default("forward"),
        }),
      )
      .default([]),
    slices: z
      .array(
        z.object({
          name: z.string(),
          keys: z.array(z.object({ bounds: box, center: box.optional() })),
        }),
      )
      .default([]),
  }),
});

/** Reads the JSON data that Aseprite exports with a sprite sheet, and the sheet that it names. */
export function readJsonSheet(
  file: string,
  text: string,
  loadSheet: (file: string) => Picture,
): Artwork {
  const { frames, meta } = validate(parseJson(text, file), sheetSchema, file);
  checkLimit(frames.length, MAX_FRAMES, "frames");
  const sheet = loadSheet(resolveReference(file, meta.image || `${path.parse(file).name}.png`));
  const sizes = frames.map(
    ({ frame, sourceSize }) => sourceSize ?? { w: frame.width, h: frame.height },
  );
  const [{ w: width, h: height }] = sizes;
  if (sizes.some(({ w, h }) => w !== width || h !== height)) {
    throw new Refusal(
      "its frames are of different sizes. Export each sprite to a sheet of its own.",
    );
  }
  const budget = new WorkBudget();
  for (const { frame } of frames)
    budget.spend(Math.max(width * height, frame.width * frame.height));
  return {
    frames: frames.map((each) => {
      const picture = createPicture(width, height);
      const { x = 0, y = 0 } = each.spriteSourceSize ?? {};
      if (each.frame.width * each.frame.height > 0) drawOver(picture, cut(sheet, each), { x, y });
      return { picture, milliseconds: each.duration };
    }),
    tags: meta.frameTags,
    slices: meta.slices.flatMap(({ name, keys }) => {
      const key = keys.find(({ bounds, center }) => !center && bounds.width * bounds.height > 0);
      return key ? [{ name, ...key.bounds }] : [];
    }),
  };
}

/** A rotated frame lies on the sheet turned clockwise. */
function cut(sheet: Picture, { frame: area, rotated }: z.output<typeof frame>): Picture {
  const stored = rotated ? { ...area, width: area.height, height: area.width } : area;
  if (!contains(sheet, stored)) {
    throw new Refusal(
      `a frame lies outside the ${sheet.width}×${sheet.height} sheet. Export both files again.`,
    );
  }
  return flip(crop(sheet, stored), { diagonal: rotated, y: rotated });
}
