// Scenes generated from a seed: one layer of tiles in which every pixel is random, so that no
// movement goes unseen, with round 16×16 sprites that bounce about in front of it.

import { DrawFlag, Op } from "../../assembly/interface/display-list";
import { loadDefaultFont } from "../../host/assets/default-font";
import { type Asset, FIRST_GAME_ASSET, type Frame } from "../../host/assets/model";
import { widenRgb444 } from "../../host/display/color";
import { type DrawCommand, writeList } from "../../host/display/list-writer";
import type { Screen } from "../../host/display/screen";
import { encodePack } from "../../host/pack/encode-pack";
import { makePicture } from "./pictures";
import { Random } from "./random";
import { BENCH_SCREEN, type Scene } from "./scene";

export interface Stress {
  sprites: number;
  frames?: number;
  seed?: number;
  screen?: Screen;
  /** The camera's pixels per frame. */
  cameraSpeed?: [x: number, y: number];
  /** Whether the sprites turn as they move. */
  rotating?: boolean;
  /** Lines of 50 characters, which change on every frame. */
  textLines?: number;
  /** Hearts, a score and a bar, fixed to the screen. */
  hud?: boolean;
  /** Whether the art keeps to 12-bit colours. */
  twelveBitArt?: boolean;
}

const SIDE: number = 16;
const TILE_COUNT: number = 32;
const MAP_SIDE: number = 128;
const SPRITE: number = FIRST_GAME_ASSET;
const MAP: number = FIRST_GAME_ASSET + 1;
const WHITE: number = 0xffff;

export async function stressScene(stress: Stress): Promise<Scene> {
  const { frames = 60, screen = BENCH_SCREEN, cameraSpeed = [0, 0] } = stress;
  const random = new Random(stress.seed ?? 1);
  const pack = await stressPack(random, stress.twelveBitArt ?? false);
  const movers = Array.from({ length: stress.sprites }, () => ({
    x: random.int(0, screen.width * 2),
    y: random.int(0, screen.height * 2),
    speedX: random.pick([-2, -1, 1, 2]),
    speedY: random.pick([-2, -1, 1, 2]),
  }));
  const lists = Array.from({ length: frames }, (_, clock) => {
    const [cameraX, cameraY] = cameraSpeed.map((speed) => 512 + speed * clock);
    const sprites = movers.map(({ x, y, speedX, speedY }, i): DrawCommand => {
      const placed = {
        asset: SPRITE,
        frame: i + (clock >> 3),
        flags: speedX < 0 ? DrawFlag.FlipX : 0,
        x: bounce(x + speedX * clock, screen.width - SIDE),
        y: bounce(y + speedY * clock, screen.height - SIDE),
      };
      if (!stress.rotating) return { op: Op.Sprite, ...placed };
      return { op: Op.TransformedSprite, ...placed, angle: (i * 5000 + clock * 700) & 0xffff };
    });
    const commands: DrawCommand[] = [
      { op: Op.TileLayer, asset: MAP, layer: 0, scrollX: cameraX, scrollY: cameraY },
      ...sprites,
      ...Array.from({ length: stress.textLines ?? 0 }, (_, line) => textLine(random, line)),
      ...(stress.hud ? hud(screen, clock) : []),
    ];
    return writeList(commands, { clock, cameraX, cameraY });
  });
  return { screen, pack, lists };
}

async function stressPack(random: Random, twelveBit: boolean): Promise<Uint8Array> {
  const color = (): number =>
    twelveBit ? widenRgb444(random.int(0, 0xfff)) : random.int(0, 0xffff);
  const frame = (radius: number): Frame => ({
    picture: makePicture(SIDE, SIDE, (x, y) =>
      Math.hypot(x - 7.5, y - 7.5) < radius ? color() : undefined,
    ),
    ticks: 8,
  });
  const tiles = Array.from({ length: TILE_COUNT }, () => ({ frames: [frame(Infinity)] }));
  const cells = new Uint16Array(MAP_SIDE ** 2).map(() => random.int(1, TILE_COUNT));
  const placement = { name: "", flags: 0, offsetX: 0, offsetY: 0, parallaxX: 1, parallaxY: 1 };
  const size = { columns: MAP_SIDE, rows: MAP_SIDE, tileWidth: SIDE, tileHeight: SIDE };
  const assets: Asset[] = [
    { kind: "sprite", frames: Array.from({ length: 8 }, () => frame(SIDE / 2)) },
    { kind: "map", ...size, layers: [{ ...placement, cells }], objects: [] },
  ];
  return encodePack({ defaultFont: await loadDefaultFont(), tiles, assets });
}

/** Folds a distance back and forth between 0 and `most`. */
function bounce(distance: number, most: number): number {
  return Math.abs((Math.abs(distance) % (2 * most)) - most);
}

function textLine(random: Random, line: number): DrawCommand {
  const codes = Array.from({ length: 50 }, () => random.int(0x20, 0x7e));
  return { op: Op.Text, x: 4, y: 4 + line * 11, text: String.fromCharCode(...codes), color: WHITE };
}

function hud({ width }: Screen, clock: number): DrawCommand[] {
  const score = `SCORE ${1000 + clock}`;
  return [
    ...[4, 22, 40].map((x): DrawCommand => ({ op: Op.Sprite, asset: SPRITE, x, y: 4 })),
    { op: Op.Rectangle, x: 120, y: 8, width: 64, height: 6, color: 0xf800 },
    { op: Op.Text, x: width - 4, y: 4, flags: DrawFlag.AlignRight, text: score, color: WHITE },
  ];
}
