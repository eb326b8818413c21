// What each command means, stated for one pixel at a time, from the assets before they are packed.

import { DrawFlag, Op } from "../../assembly/interface/display-list";
import {
  type AssetSet,
  FIRST_GAME_ASSET,
  type MapAsset,
  type Picture,
  type SpriteAsset,
  type TileLayer,
} from "../../host/assets/model";
import { toRgb565 } from "../../host/display/color";
import type { DrawCommand, ListSettings } from "../../host/display/list-writer";
import type { Screen } from "../../host/display/screen";

type Shader = (x: number, y: number) => number | undefined;
type Command<Kind extends Op> = DrawCommand & { op: Kind };

export function expectedPicture(
  { width, height }: Screen,
  set: AssetSet,
  commands: DrawCommand[],
  { background = 0, clock = 0 }: ListSettings,
): Uint16Array {
  const pixels = new Uint16Array(width * height).fill(background);
  for (const command of commands) {
    const shader = shaderOf(command, set, clock);
    pixels.forEach((below, i) => (pixels[i] = shader(i % width, Math.floor(i / width)) ?? below));
  }
  return pixels;
}

function shaderOf(command: DrawCommand, set: AssetSet, clock: number): Shader {
  if (command.op === Op.TileLayer) return tileShader(command, set, clock);
  const shader =
    command.op === Op.Sprite || command.op === Op.TransformedSprite
      ? spriteShader(command, set)
      : command.op === Op.Text
        ? textShader(command, set)
        : command.op === Op.Line
          ? lineShader(command)
          : shapeShader(command);
  return (x, y) => shader(x - command.x, y - command.y);
}

function pixelOf({ width, height, rgba }: Picture, x: number, y: number) {
  const at = (y * width + x) * 4;
  if (x < 0 || y < 0 || x >= width || y >= height || rgba[at + 3] < 128) return undefined;
  return toRgb565(rgba[at], rgba[at + 1], rgba[at + 2]);
}

function spriteShader(command: Command<Op.Sprite | Op.TransformedSprite>, set: AssetSet): Shader {
  const { frames } = set.assets[command.asset - FIRST_GAME_ASSET] as SpriteAsset;
  const { picture } = frames[(command.frame ?? 0) % frames.length];
  const { width, height } = picture;
  const flags = command.flags ?? 0;
  const flipped: Shader = (x, y) =>
    pixelOf(
      picture,
      flags & DrawFlag.FlipX ? width - 1 - x : x,
      flags & DrawFlag.FlipY ? height - 1 - y : y,
    );
  if (command.op === Op.TransformedSprite) {
    const { angle = 0, scaleX = 256, scaleY = 256 } = command;
    const [sin, cos] = [Math.sin, Math.cos].map((f) => f((angle / 32768) * Math.PI));
    return (x, y) => {
      const [dx, dy] = [x + 0.5 - width / 2, y + 0.5 - height / 2];
      const u = ((cos * dx + sin * dy) * 256) / scaleX + width / 2;
      const v = ((cos * dy - sin * dx) * 256) / scaleY + height / 2;
      return flipped(Math.floor(u), Math.floor(v));
    };
  }
  return (x, y) => {
    if (flags & DrawFlag.RepeatX) x -= Math.floor(x / width) * width;
    if (flags & DrawFlag.RepeatY) y -= Math.floor(y / height) * height;
    const color = flipped(x, y);
    return color !== undefined && flags & DrawFlag.Silhouette ? command.color : color;
  };
}

function tileShader(command: Command<Op.TileLayer>, set: AssetSet, clock: number): Shader {
  const map = set.assets[command.asset - FIRST_GAME_ASSET] as MapAsset;
  const cells = (map.layers[command.layer] as TileLayer).cells.slice();
  const firstColumn = Math.max(0, Math.floor(command.scrollX / map.tileWidth));
  const firstRow = Math.max(0, Math.floor(command.scrollY / map.tileHeight));
  for (const { column, row, tile } of command.changes ?? []) {
    cells[(firstRow + row) * map.columns + firstColumn + column] = tile;
  }
  const pictures = set.tiles.map(({ frames }) => {
    const byTick = frames.flatMap(({ picture, ticks }) => Array<Picture>(ticks).fill(picture));
    return byTick[clock % byTick.length];
  });
  return (screenX, screenY) => {
    const [x, y] = [screenX + command.scrollX, screenY + command.scrollY];
    const [column, row] = [Math.floor(x / map.tileWidth), Math.floor(y / map.tileHeight)];
    if (x < 0 || y < 0 || column >= map.columns || row >= map.rows) return undefined;
    const tile = cells[row * map.columns + column];
    return tile ? pixelOf(pictures[tile - 1], x % map.tileWidth, y % map.tileHeight) : undefined;
  };
}

function textShader(command: Command<Op.Text>, { defaultFont }: AssetSet): Shader {
  const { flags = 0, scale = 1 } = command;
  const lit = new Set<number>();
  let pen = 0;
  for (const unit of command.text.split("")) {
    const glyph = defaultFont.glyphs.get(unit.charCodeAt(0)) ?? defaultFont.missing;
    for (let y = 0; y < glyph.height; y++) {
      for (let x = 0; x < glyph.width; x++) {
        if (!(glyph.bits[y * Math.ceil(glyph.width / 8) + (x >> 3)] & (128 >> (x % 8)))) continue;
        lit.add((y + glyph.offsetY) * 1e6 + pen + glyph.offsetX + x);
      }
    }
    pen += glyph.advance;
  }
  const width = pen * scale;
  const shift = flags & DrawFlag.AlignCenter ? width >> 1 : flags & DrawFlag.AlignRight ? width : 0;
  return (x, y) =>
    lit.has(Math.floor(y / scale) * 1e6 + Math.floor((x + shift) / scale))
      ? command.color
      : undefined;
}

function lineShader(command: Command<Op.Line>): Shader {
  const [dx, dy] = [command.endX - command.x, command.endY - command.y];
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  const at = (step: number, delta: number) =>
    Math.sign(delta) * Math.round((step * Math.abs(delta)) / (steps || 1));
  return (x, y) => {
    const step = Math.abs(Math.abs(dy) > Math.abs(dx) ? y : x);
    return step <= steps && at(step, dx) === x && at(step, dy) === y ? command.color : undefined;
  };
}

function shapeShader(command: Command<Op.Rectangle | Op.Ellipse>): Shader {
  const { width: w, height: h, flags = 0 } = command;
  const inside = (x: number, y: number) =>
    x >= 0 &&
    y >= 0 &&
    x < w &&
    y < h &&
    (command.op === Op.Rectangle ||
      ((2 * x + 1 - w) * h) ** 2 + ((2 * y + 1 - h) * w) ** 2 <= (w * h) ** 2);
  const inner = (x: number, y: number) =>
    inside(x - 1, y) && inside(x + 1, y) && inside(x, y - 1) && inside(x, y + 1);
  return (x, y) =>
    inside(x, y) && !(flags & DrawFlag.Outline && inner(x, y)) ? command.color : undefined;
}
