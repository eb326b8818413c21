import { join } from "node:path";
import { DrawFlag, Op } from "../../../assembly/interface/display-list";
import { loadDefaultFont } from "../../../host/assets/default-font";
import type { AssetSet, FontAsset, Frame } from "../../../host/assets/model";
import { loadSound } from "../../../host/assets/sound/load-sound";
import { writeList } from "../../../host/display/list-writer";
import { encodePack } from "../../../host/pack/encode-pack";
import { PACKAGE_DIR } from "../../../host/paths";

export const enum Asset {
  Ball = 3,
  Map = 4,
  Tune = 5,
  Sample = 6,
}

const TILE = 8;

/** Noise whose every channel is exact in 4 bits, or in no fewer than all of them. */
function frame(size: number, seed: number, { holes = false, twelveBit = false } = {}): Frame {
  const rgba = new Uint8Array(size * size * 4).map((_, index) => {
    const noise = Math.imul(index * index + seed * 977, 2654435761) >>> 24;
    if (index % 4 === 3) return holes && noise < 80 ? 0 : 255;
    return twelveBit ? (noise >> 4) * 17 : noise;
  });
  return { picture: { width: size, height: size, rgba }, ticks: 40 };
}

async function packWith(defaultFont: FontAsset, mapSide: number, twelveBit: boolean) {
  const cells = new Uint16Array(mapSide ** 2).map((_, cell) => 1 + (((cell * cell) % 61) % 3));
  const placement = { name: "", flags: 0, offsetX: 0, offsetY: 0, parallaxX: 1, parallaxY: 1 };
  const set: AssetSet = {
    defaultFont,
    tiles: [[1], [2], [3, 4]].map((seeds) => ({
      frames: seeds.map((seed) => frame(TILE, seed, { twelveBit })),
    })),
    assets: [
      { kind: "sprite", frames: [5, 6].map((seed) => frame(9, seed, { holes: true })) },
      {
        kind: "map",
        ...{ columns: mapSide, rows: mapSide, tileWidth: TILE, tileHeight: TILE },
        layers: [{ ...placement, cells }],
        objects: [],
      },
      await loadSound(join(PACKAGE_DIR, "sprites/sounds/win.tune")),
      { kind: "sample", bytes: new Uint8Array(200).map((_, index) => index * 37) },
    ],
  };
  return encodePack(set);
}

const font = await loadDefaultFont();

/** A textured world whose tiles can go out in 12 bits, and whose sprites cannot. */
export const pack = await packWith(font, 80, true);

/** The same assets in few bytes, for fuzzing. */
export const smallPack = await packWith(
  { ...font, glyphs: new Map([[65, font.glyphs.get(65)!]]) },
  6,
  false,
);

/** The world from a camera position, with a sprite and a HUD. */
function worldList(cameraX: number, cameraY: number, clock = 0) {
  return writeList(
    [
      { op: Op.TileLayer, asset: Asset.Map, layer: 0, scrollX: cameraX, scrollY: cameraY },
      { op: Op.Sprite, asset: Asset.Ball, x: 20 + clock, y: 15, frame: clock },
      { op: Op.Text, text: `A${clock}`, x: 1, y: 1, color: 0xf81f },
    ],
    { cameraX, cameraY, clock },
  );
}

/** One command of every other kind. */
const shapesList = writeList([
  { op: Op.TransformedSprite, asset: Asset.Ball, x: 5, y: 5, angle: 9000, scaleX: 500 },
  { op: Op.Sprite, asset: Asset.Ball, x: 3, y: 20, flags: DrawFlag.RepeatX | DrawFlag.FlipX },
  { op: Op.Rectangle, x: -2, y: 3, width: 20, height: 9, color: 0x07e0, flags: DrawFlag.Outline },
  { op: Op.Ellipse, x: 9, y: 9, width: 21, height: 12, color: 0x001f },
  { op: Op.Line, x: 0, y: 30, endX: 39, endY: 2, color: 0xffe0 },
  {
    ...{ op: Op.TileLayer, asset: Asset.Map, layer: 0, scrollX: -20, scrollY: -20 },
    changes: [{ column: 1, row: 0, tile: 2 }],
  },
]);

/** Scrolls right, left past the start, down, and up past the start. */
export const tour = (() => {
  const along = [0, 1, 4, 11, 30, 28, 9, -5, -6, 0];
  const cameras = [...along.map((x) => [60 + x, 60]), ...along.map((y) => [60, 60 + y])];
  return [...cameras.map(([x, y], clock) => worldList(x, y, clock)), shapesList];
})();
