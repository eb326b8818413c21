// The slowest lists we know how to write: the dearest use of each command, repeated until the
// renderer would refuse one more, under a comb of thin lines that breaks the plan into many windows.

import { DrawFlag, Op } from "../../assembly/interface/display-list";
import { loadDefaultFont } from "../../host/assets/default-font";
import { type Asset, FIRST_GAME_ASSET } from "../../host/assets/model";
import { compileTrustedModule } from "../../host/compile/trusted-module";
import { BadDisplayListError, Display } from "../../host/display/display";
import { type DrawCommand, writeList } from "../../host/display/list-writer";
import { encodePack } from "../../host/pack/encode-pack";
import { makePicture } from "./pictures";
import { BENCH_SCREEN, type Scene } from "./scene";

const DITHER: number = FIRST_GAME_ASSET;
const DOT: number = FIRST_GAME_ASSET + 1;
const MAP: number = FIRST_GAME_ASSET + 2;
const TEETH: number = 40;

const HOSTILE: Record<string, DrawCommand> = {
  "dithered sprites": { op: Op.Sprite, asset: DITHER, x: 0, y: 0 },
  "turned dithered sprites": { op: Op.TransformedSprite, asset: DITHER, x: 0, y: 0, angle: 99 },
  "a repeated dot": {
    op: Op.Sprite,
    asset: DOT,
    x: 0,
    y: 0,
    flags: DrawFlag.RepeatX | DrawFlag.RepeatY,
  },
  "tiny animated tiles": { op: Op.TileLayer, asset: MAP, layer: 0, scrollX: 0, scrollY: 0 },
  "huge ellipses": { op: Op.Ellipse, x: -999, y: -999, width: 65535, height: 65535, color: 1 },
  "long text": { op: Op.Text, x: -9000, y: 0, text: "#".repeat(1000), scale: 8, color: 1 },
};

/** Each scene has three frames, by the name of what it repeats. */
export async function hostileScenes(): Promise<Map<string, Scene>> {
  const screen = BENCH_SCREEN;
  const pack = await hostilePack();
  const display = await Display.create(await compileTrustedModule("renderer"), screen, pack);
  const scenes = new Map<string, Scene>();
  for (const [name, command] of Object.entries(HOSTILE)) {
    const frame = (copies: number, tick: number): Uint8Array => {
      const comb = Array.from({ length: TEETH }, (_, i): DrawCommand => {
        return { op: Op.Rectangle, x: i * 8, y: 0, width: 1, height: 240, color: tick + i * 3 };
      });
      const commands = [...Array<DrawCommand>(copies).fill(command), ...comb];
      return writeList(commands, { clock: 255, cameraX: tick >> 1 });
    };
    let copies = 0;
    for (let step = 256; step > 0; step >>= 1) {
      if (accepts(display, frame(copies + step, 0))) copies += step;
    }
    scenes.set(name, { screen, pack, lists: [0, 1, 2].map((tick) => frame(copies, tick)) });
  }
  return scenes;
}

function accepts(display: Display, list: Uint8Array): boolean {
  try {
    display.draw(list);
    return true;
  } catch (error) {
    if (error instanceof BadDisplayListError) return false;
    throw error;
  }
}

async function hostilePack(): Promise<Uint8Array> {
  const dither = makePicture(320, 240, (x, y) => (x & 1 ? undefined : x + y));
  const frames = Array.from({ length: 256 }, (_, i) => ({
    picture: makePicture(2, 2, (x) => i + x),
    ticks: 1,
  }));
  const cells = new Uint16Array(160 * 120).fill(1);
  const layer = { name: "", flags: 0, offsetX: 0, offsetY: 0, parallaxX: 1, parallaxY: 1, cells };
  const assets: Asset[] = [
    { kind: "sprite", frames: [{ picture: dither, ticks: 1 }] },
    { kind: "sprite", frames: [{ picture: makePicture(1, 1, () => 1), ticks: 1 }] },
    {
      kind: "map",
      columns: 160,
      rows: 120,
      tileWidth: 2,
      tileHeight: 2,
      layers: [layer],
      objects: [],
    },
  ];
  return encodePack({ defaultFont: await loadDefaultFont(), tiles: [{ frames }], assets });
}
