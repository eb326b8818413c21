// Seeded assets in every bitmap format, and a world of commands that drifts from frame to frame.

import { DrawFlag, Op } from "../../assembly/interface/display-list";
import { makePicture } from "../../bench/renderer/pictures";
import { Random } from "../../bench/renderer/random";
import {
  type AssetSet,
  FIRST_GAME_ASSET,
  type FontGlyph,
  type MapAsset,
  type SpriteAsset,
} from "../../host/assets/model";
import { widenRgb444 } from "../../host/display/color";
import type { DrawCommand, ListSettings } from "../../host/display/list-writer";

const SPRITE_SIZES = [[1, 1], [3, 5], [16, 16], [16, 16], [13, 9], [31, 20], [64, 7], [70, 11], [131, 40], [80, 60], [200, 30], [40, 110]]; // prettier-ignore
const TILE_SIZES = [[16, 16], [8, 8], [24, 10], [5, 7], [6, 4]]; // prettier-ignore
const TILES = 8;
const MAP = FIRST_GAME_ASSET + SPRITE_SIZES.length;

export class RandomWorld {
  readonly random: Random;
  readonly set: AssetSet;
  readonly settings: Required<ListSettings> = { background: 0, clock: 0, cameraX: 0, cameraY: 0 };
  private readonly map: MapAsset;
  private readonly mostlyTwelveBit: boolean;
  /** `follows` is how much of the camera's movement a thing shares: 0 for a HUD. */
  private readonly things: { command: DrawCommand; follows: number }[] = [];
  private readonly changedCells = new Map<number, number>();

  constructor(
    seed: number,
    private readonly width: number,
    private readonly height: number,
    private readonly ops = [1, 1, 1, 1, 2, 3, 4, 5, 6, 7] as Op[],
  ) {
    const random = (this.random = new Random(seed));
    this.mostlyTwelveBit = random.chance(50);
    const [tileWidth, tileHeight] = random.pick(TILE_SIZES);
    const [columns, rows] = [random.int(1, 60), random.int(1, 40)];
    const layers = [100, 30].map((density) => ({
      ...{ name: "", flags: 0, offsetX: 0, offsetY: 0, parallaxX: 1, parallaxY: 1 },
      cells: new Uint16Array(columns * rows).map(() =>
        random.chance(density) ? random.int(0, TILES) : 0,
      ),
    }));
    this.map = { kind: "map", columns, rows, tileWidth, tileHeight, layers, objects: [] };
    const sprites = SPRITE_SIZES.map(([w, h]): SpriteAsset => ({
      kind: "sprite",
      frames: this.frames(w, h, 2),
    }));
    const tiles = Array.from({ length: TILES }, (_, i) => ({
      frames: this.frames(i === 0 ? 11 : tileWidth, i === 0 ? 9 : tileHeight, i % 4 === 3 ? 3 : 1),
    }));
    const glyphs = new Map([..."abcé♥"].map((letter) => [letter.charCodeAt(0), this.glyph()]));
    const defaultFont = { kind: "font", lineHeight: 9, glyphs, missing: this.glyph() } as const;
    this.set = { defaultFont, tiles, assets: [...sprites, this.map] };

    this.settings.background = this.color();
    if (random.chance(70)) this.things.push({ command: this.command(Op.TileLayer), follows: 1 });
    for (let count = random.pick([0, 4, 12, 40]); count > 0; count--) this.addThing();
  }

  /** One tick: the camera moves, and things move, change, come, go and swap places. */
  step(): void {
    const { random, settings, things, map } = this;
    const stride = () => (random.chance(5) ? random.int(-200, 200) : random.int(-3, 3));
    settings.clock++;
    if (random.chance(60)) settings.cameraX += stride();
    if (random.chance(60)) settings.cameraY += stride();
    if (random.chance(3)) settings.background = this.color();
    if (random.chance(30)) this.addThing();
    if (random.chance(30)) things.splice(random.int(1, things.length), 1);
    if (random.chance(30)) {
      things.splice(
        random.int(0, things.length),
        0,
        ...things.splice(random.int(1, things.length), 1),
      );
    }
    for (const { command } of things) {
      if ("x" in command && random.chance(10)) command.x += random.int(-2, 2);
      if ("color" in command && random.chance(3)) command.color = this.color();
      if ("frame" in command && random.chance(5)) command.frame!++;
      if ("text" in command && random.chance(10)) command.text = command.text.slice(1) + "b";
    }
    for (let count = random.int(0, 6); count > 0; count--) {
      const cell =
        random.int(0, Math.min(map.rows - 1, 8)) * map.columns + random.int(0, map.columns - 1);
      if (random.chance(70)) this.changedCells.set(cell, random.int(0, TILES));
      else this.changedCells.delete(random.pick([cell, ...this.changedCells.keys()]));
    }
  }

  commands(): DrawCommand[] {
    return this.things.map(({ command, follows }) => {
      const dx = Math.floor(this.settings.cameraX * follows);
      const dy = Math.floor(this.settings.cameraY * follows);
      if (command.op === Op.TileLayer) {
        const [scrollX, scrollY] = [command.scrollX + dx, command.scrollY + dy];
        return { ...command, scrollX, scrollY, changes: this.changes(scrollX, scrollY) };
      }
      const moved = { ...command, x: command.x - dx, y: command.y - dy };
      return moved.op === Op.Line
        ? { ...moved, endX: moved.endX - dx, endY: moved.endY - dy }
        : moved;
    });
  }

  private changes(scrollX: number, scrollY: number) {
    const { columns, tileWidth, tileHeight } = this.map;
    return [...this.changedCells]
      .sort(([a], [b]) => a - b)
      .map(([cell, tile]) => ({
        column: (cell % columns) - Math.max(0, Math.floor(scrollX / tileWidth)),
        row: Math.floor(cell / columns) - Math.max(0, Math.floor(scrollY / tileHeight)),
        tile,
      }))
      .filter(({ column, row }) => column >= 0 && row >= 0);
  }

  private addThing(): void {
    const { random, things } = this;
    const follows = random.pick([1, 1, 1, 1, 0, 0.5]);
    const place =
      follows === 0 ? things.length : random.int(Math.min(1, things.length), things.length);
    things.splice(place, 0, { command: this.command(random.pick(this.ops)), follows });
  }

  private command(op: Op): DrawCommand {
    const { random } = this;
    const x = random.int(-30, this.width + 10);
    const y = random.int(-30, this.height + 10);
    const repeats = random.chance(10) ? 0 : DrawFlag.RepeatX | DrawFlag.RepeatY;
    const flags = random.pick([
      0,
      0,
      0,
      DrawFlag.RepeatX,
      random.int(0, 255) & ~repeats,
      random.int(0, 255) & ~repeats,
    ]);
    const placed = { x, y, flags, color: this.color() };
    const sprite = { asset: random.int(FIRST_GAME_ASSET, MAP - 1), frame: random.int(0, 5) };
    const scale = () => random.pick([256, 256, 512, 0, 1, random.int(60, 600)]);
    switch (op) {
      case Op.Sprite:
        return { op, ...placed, ...sprite };
      case Op.TransformedSprite:
        return {
          op,
          ...placed,
          ...sprite,
          angle: random.int(0, 65535),
          scaleX: scale(),
          scaleY: scale(),
        };
      case Op.TileLayer:
        return {
          op,
          asset: MAP,
          layer: random.int(0, 1),
          scrollX: random.int(-9, 40),
          scrollY: random.int(-9, 20),
        };
      case Op.Line:
        return { op, ...placed, endX: x + random.int(-90, 90), endY: y + random.int(-90, 90) };
      case Op.Text: {
        const text = Array.from({ length: random.int(0, 9) }, () => random.pick([..."abcé♥?"]));
        return { op, ...placed, text: text.join(""), scale: random.pick([1, 1, 2, 3]) };
      }
      default:
        return { op, ...placed, width: random.int(0, 50), height: random.int(0, 50) };
    }
  }

  private color(): number {
    const { random } = this;
    const exact = this.mostlyTwelveBit && random.int(0, 999) > 1;
    return exact ? widenRgb444(random.int(0, 0xfff)) : random.int(0, 0xffff);
  }

  private frames(width: number, height: number, count: number) {
    const { random } = this;
    return Array.from({ length: count }, () => {
      const palette = Array.from({ length: random.pick([1, 3, 20, 600]) }, () => this.color());
      const holes = random.pick([0, 0, 30]);
      const change = random.pick([100, 100, 40, 6, 1]);
      let color: number | undefined = palette[0];
      const picture = makePicture(width, height, () => {
        if (random.chance(change)) color = random.chance(holes) ? undefined : random.pick(palette);
        return color;
      });
      return { picture, ticks: random.int(1, 4) };
    });
  }

  private glyph(): FontGlyph {
    const { random } = this;
    const [width, height] = [random.int(0, 19), random.int(0, 10)];
    const bits = new Uint8Array(Math.ceil(width / 8) * height).map(() => random.int(0, 255));
    const [offsetX, offsetY] = [random.int(-3, 3), random.int(-3, 3)];
    return { advance: random.int(0, 12), width, height, offsetX, offsetY, bits };
  }
}
