import type { SpriteSettings } from "../../project/settings";
import { checkLimit, MAX_FRAMES, MAX_TAGGED_FRAMES } from "../limits";
import { LEAST_OPAQUE_ALPHA, type BodyOffsets, type Picture, type SpriteAsset } from "../model";
import { applyColorKey, parseColor } from "../picture/color";
import { crop, hasAlpha } from "../picture/picture";
import { damaged, Refusal } from "../refusal";
import { toFrames, type TimedPicture } from "../timing";
import type { Artwork, Tag } from "./artwork";
import { cellRectangle, countCells } from "./sheet";

type Options = Omit<SpriteSettings, "file">;

/** The sprites of a file, by name: "" for all its frames, then its tags and animations. */
export function importSprites(artwork: Artwork, options: Options): [string, SpriteAsset][] {
  const frames = cutFrames(applyKey(artwork.frames, options.colorKey), options);
  checkVisible(frames);
  const tagged = artwork.tags.reduce((sum, { from, to }) => sum + Math.abs(to - from) + 1, 0);
  checkLimit(tagged, MAX_TAGGED_FRAMES, "frames in all tags");
  const body = options.body ?? bodyFromSlices(artwork, frames[0].picture);
  if (body) checkBody(body, frames[0].picture);
  const spriteOf = (numbers: number[], fps = options.fps): SpriteAsset => {
    const chosen = numbers.map((number) => frames[number]);
    const timed = fps
      ? chosen.map(({ picture }) => ({ picture, milliseconds: 1000 / fps }))
      : chosen;
    return { kind: "sprite", frames: toFrames(timed), body };
  };

  const animations = options.animations ?? {};
  const sprites: [string, SpriteAsset][] = [["", spriteOf([...frames.keys()])]];
  for (const tag of artwork.tags) {
    if (Object.hasOwn(animations, tag.name)) continue;
    sprites.push([tag.name || "tag", spriteOf(framesOfTag(tag, frames.length))]);
  }
  for (const [name, animation] of Object.entries(animations)) {
    const missing = animation.frames.find((number) => number >= frames.length);
    if (missing !== undefined) {
      throw new Refusal(
        `animation "${name}" asks for frame ${missing}, but the frames are 0 to ` +
          `${frames.length - 1}. Correct its "frames", or "frameWidth" and "frameHeight".`,
      );
    }
    sprites.push([name, spriteOf(animation.frames, animation.fps)]);
  }
  return sprites;
}

function checkVisible(frames: TimedPicture[]): void {
  const has = (least: number): boolean =>
    frames.some(({ picture }) => hasAlpha(picture, least, 255));
  if (has(LEAST_OPAQUE_ALPHA) || !has(1)) return;
  throw new Refusal(
    `nothing of it would show, as pixels with alpha under ${LEAST_OPAQUE_ALPHA} are not drawn. ` +
      "Make it opaque; a checkerboard of pixels can stand in for translucency.",
  );
}

function applyKey(frames: TimedPicture[], colorKey: string | undefined): TimedPicture[] {
  if (colorKey === undefined) return frames;
  const key = parseColor(colorKey);
  return frames.map((frame) => ({ ...frame, picture: applyColorKey(frame.picture, key) }));
}

function cutFrames(frames: TimedPicture[], options: Options): TimedPicture[] {
  const { frameWidth, frameHeight, margin = 0, spacing = 0 } = options;
  if (!frameWidth && !frameHeight && !margin) return frames;
  const [{ picture: sheet, milliseconds }] = frames;
  const width = frameWidth ?? sheet.width - 2 * margin;
  const height = frameHeight ?? sheet.height - 2 * margin;
  if (width === sheet.width && height === sheet.height && !margin) return frames;
  if (frames.length > 1) {
    throw new Refusal(
      'it has frames of its own, so it cannot be cut as a sheet. Remove "frameWidth", "frameHeight" and "margin".',
    );
  }
  const layout = { width, height, margin, spacing };
  const { columns, rows } = countCells(sheet, layout);
  const right = columns * (width + spacing) + 2 * margin;
  const bottom = rows * (height + spacing) + 2 * margin;
  const losesArt = (x: number, y: number): boolean =>
    x < sheet.width &&
    y < sheet.height &&
    hasAlpha(
      crop(sheet, { x, y, width: sheet.width - x, height: sheet.height - y }),
      LEAST_OPAQUE_ALPHA,
      255,
    );
  if (Math.min(width, height, columns, rows) < 1 || losesArt(right, 0) || losesArt(0, bottom)) {
    throw new Refusal(
      `its ${sheet.width}×${sheet.height} pixels do not divide into frames of ${width}×${height} ` +
        `with margin ${margin} and spacing ${spacing}. Correct these in spritelet.json.`,
    );
  }
  checkLimit(columns * rows, MAX_FRAMES, "frames");
  return Array.from({ length: columns * rows }, (_, index) => ({
    picture: crop(sheet, cellRectangle(layout, columns, index)),
    milliseconds,
  }));
}

function framesOfTag({ name, from, to, direction }: Tag, count: number): number[] {
  if (from > to || from >= count) throw damaged(`tag "${name}" lies outside the frames`);
  const run = Array.from({ length: Math.min(to + 1, count) - from }, (_, index) => from + index);
  if (direction.endsWith("reverse")) run.reverse();
  return direction.startsWith("pingpong") ? [...run, ...run.slice(1, -1).reverse()] : run;
}

/** One body serves all frames: a body that changed with them would snag on walls. */
function bodyFromSlices({ slices }: Artwork, frame: Picture): BodyOffsets | undefined {
  const named = slices.find(({ name }) => /^(body|hit[ _-]?box)$/i.test(name));
  const slice = named ?? (slices.length === 1 ? slices[0] : undefined);
  if (!slice) return undefined;
  const { x, y, width, height } = slice;
  return { left: x, top: y, right: frame.width - x - width, bottom: frame.height - y - height };
}

function checkBody({ left, top, right, bottom }: BodyOffsets, { width, height }: Picture): void {
  const inRange = [left, top, right, bottom].every((offset) => Math.abs(offset) <= 32767);
  if (inRange && left + right < width && top + bottom < height) return;
  throw new Refusal(
    `the body's offsets (left ${left}, top ${top}, right ${right}, bottom ${bottom}) leave no body ` +
      `in a frame of ${width}×${height}. They count inward from each edge: make them smaller.`,
  );
}
