import { describe, expect, it } from "vitest";
import {
  AssetKind,
  BitmapFormat,
  BitmapHeader,
  MapHeader,
  MapObject,
  MapProperty,
  SpriteHeader,
  TILE_TABLE_ASSET,
  TileRecord,
  TileTableHeader,
  TileTypeNumber,
} from "../../assembly/interface/assets";
import { Op } from "../../assembly/interface/display-list";
import { makePicture } from "../../bench/renderer/pictures";
import { type Asset, FIRST_GAME_ASSET, type MapAsset, type Picture } from "../../host/assets/model";
import { writeList } from "../../host/display/list-writer";
import { encodePack } from "../../host/pack/encode-pack";
import { findAsset } from "../../host/pack/read-pack";
import { UserError } from "../../host/user-error";
import { assetSet, displayOf, screenOf } from "./support";

const still = (picture: Picture) => ({ kind: "sprite" as const, frames: [{ picture, ticks: 1 }] });
const textured = (side: number, seed = 0) => makePicture(side, side, (x, y) => seed + x * side + y);
const packOf = (...assets: Asset[]) => Buffer.from(encodePack(assetSet({ assets })));
const bytesOf = (pack: Buffer, id = FIRST_GAME_ASSET) => Buffer.from(findAsset(pack, id)!.bytes);

function mapOf(columns: number, rows: number, ...planes: Uint16Array[]): MapAsset {
  const placement = { name: "", flags: 0, offsetX: 0, offsetY: 0, parallaxX: 1, parallaxY: 1 };
  const layers = planes.map((cells) => ({ ...placement, cells }));
  return { kind: "map", columns, rows, tileWidth: 16, tileHeight: 16, layers, objects: [] };
}

describe("a bitmap", () => {
  it.each([
    ["one colour", makePicture(99, 99, () => 7), BitmapFormat.Flat],
    ["small and opaque", textured(16), BitmapFormat.Solid],
    ["small with holes", makePicture(16, 16, (x) => (x ? 1 : undefined)), BitmapFormat.Runs],
    ["large with many colours", textured(100), BitmapFormat.Solid],
    [
      "large with few colours",
      makePicture(100, 100, (x, y) => (x * y) % 200),
      BitmapFormat.PaletteRuns,
    ],
    ["large and striped", makePicture(100, 100, (_, y) => y), BitmapFormat.FillRuns],
  ])("that is %s gets its format", (_, picture, format) => {
    const pack = packOf(still(picture));
    expect(
      pack.readUint8(bytesOf(pack).readUint32LE(SpriteHeader.Size) + BitmapHeader.Format),
    ).toBe(format);
  });

  it("keeps pixels from an alpha of 128 up, in their own colour", async () => {
    const rgba = Uint8Array.of(255, 0, 0, 127, 255, 0, 0, 128, 0, 0, 0, 255);
    const display = await displayOf(
      screenOf(3, 1),
      assetSet({ assets: [still({ width: 3, height: 1, rgba })] }),
    );
    display.draw(
      writeList([{ op: Op.Sprite, asset: FIRST_GAME_ASSET, x: 0, y: 0 }], { background: 9 }),
    );
    expect([...display.pixels]).toEqual([9, 0xf800, 0]);
  });

  it("is stored once, however many sprites show it", () => {
    const growth =
      packOf(still(textured(32)), still(textured(32))).length - packOf(still(textured(32))).length;
    expect(growth).toBeLessThan(64);
  });

  it("is a twin for the most used tiles only", () => {
    const tiles = Array.from({ length: 200 }, (_, i) => still(textured(16, i)));
    const pack = Buffer.from(
      encodePack(assetSet({ tiles, assets: [mapOf(1, 1, Uint16Array.of(200))] })),
    );
    const table = bytesOf(pack, TILE_TABLE_ASSET);
    const formats = tiles.map((_, i) => {
      const bitmap = table.readUint32LE(TileTableHeader.Size + (i + 1) * TileRecord.Size);
      return pack.readUint8(bitmap + BitmapHeader.Format);
    });
    expect(formats.filter((format) => format === BitmapFormat.Twin)).toHaveLength(128);
    expect(formats.slice(-2)).toEqual([BitmapFormat.Solid, BitmapFormat.Twin]);
  });
});

describe("a map", () => {
  const tiles = [TileTypeNumber.Water, undefined, TileTypeNumber.Wall].map((type) => ({
    ...still(textured(16)),
    type,
  }));
  const encode = (map: MapAsset) =>
    bytesOf(Buffer.from(encodePack(assetSet({ tiles, assets: [map] }))));

  it("stores equal chunks once", () => {
    expect(encode(mapOf(1024, 1024, new Uint16Array(1024 * 1024).fill(1))).length).toBeLessThan(
      66_000,
    );
  });

  it("gives each cell the type of its topmost tile that has one", () => {
    const map = encode(mapOf(4, 1, Uint16Array.of(0, 1, 1, 1), Uint16Array.of(2, 0, 2, 3)));
    const chunk = map.readUint32LE(MapHeader.TypeChunks);
    const { Ground, Water, Wall } = TileTypeNumber;
    expect([...map.subarray(chunk, chunk + 4)]).toEqual([Ground, Water, Water, Wall]);
  });

  it("keeps objects and their properties", () => {
    const properties = new Map([["to", { kind: "text" as const, value: "café" }]]);
    const object = { classId: 4, name: "door", x: -5, y: 70000, width: 16, height: 8, properties };
    const map = encode({ ...mapOf(1, 1), objects: [object] });
    const text = (field: number) => {
      const at = map.readUint32LE(field);
      return map.toString("utf16le", at + 2, at + 2 + map.readUint16LE(at) * 2);
    };
    const record = map.readUint32LE(MapHeader.Objects);
    const property = map.readUint32LE(record + MapObject.Properties);
    expect([map.readInt32LE(record + MapObject.X), map.readInt32LE(record + MapObject.Y)]).toEqual([
      -5, 70000,
    ]);
    expect(
      [record + MapObject.Name, property + MapProperty.Name, property + MapProperty.Value].map(
        text,
      ),
    ).toEqual(["door", "to", "café"]);
  });
});

it.each<[Asset, RegExp]>([
  [still(makePicture(8193, 1, () => 0)), /width is 8193.*1 to 8192/],
  [{ kind: "sprite", frames: [] }, /number of frames is 0/],
  [
    { ...still(textured(2)), body: { left: 40000, top: 0, right: 0, bottom: 0 } },
    /left offset is 40000/,
  ],
  [mapOf(1, 1, Uint16Array.of(1)), /tile number is 1/],
  [mapOf(65536, 1), /width in tiles is 65536/],
])("refuses what a cart cannot hold (%#)", (asset, message) => {
  expect(() => packOf(asset)).toThrow(UserError);
  expect(() => packOf(asset)).toThrow(message);
});

it("finds an asset by its id, and nothing for an unknown id or a cut pack", () => {
  const pack = packOf({ kind: "tune", bytes: Uint8Array.of(1, 2, 3) });
  expect(findAsset(pack, FIRST_GAME_ASSET)).toMatchObject({
    kind: AssetKind.Tune,
    bytes: Buffer.of(1, 2, 3),
  });
  expect([0, FIRST_GAME_ASSET + 1].map((id) => findAsset(pack, id))).toEqual([
    undefined,
    undefined,
  ]);
  expect(findAsset(pack.subarray(0, -4), FIRST_GAME_ASSET)).toBeUndefined();
});
