import { truncateSync } from "node:fs";
import path from "node:path";
import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { previewFile } from "../../host/assets/preview/preview";
import { objects, property, SHEET, tiledMap, tiles, tileset, tmx } from "./support/maps";
import { join, u32 } from "./support/pictures";
import { importMap, refusal, writeFiles, type Files } from "./support/projects";
import { ase, bmpFile, gifFile, pngFile } from "./support/writers";

const bomb = deflateSync(Buffer.alloc(32 << 20));
const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));
const zstd = (...bytes: number[]) =>
  tiles(join(u32(0xfd2fb528), bytes).toString("base64"), { compression: "zstd" });
const template = (target: string) => ({ object: { template: target } });
const animated = (id: number, duration: number) => ({
  id,
  animation: [
    { tileid: 2, duration },
    { tileid: 3, duration: 50 },
  ],
});

/** The first file of each case is the one to import. */
const CASES: [string, Files, string][] = [
  ["a huge PNG", { "a.png": pngFile({ width: 60000, height: 60000 }) }, "over the limit"],
  [
    "a PNG bomb",
    { "a.png": pngFile({ width: 1, height: 1, interlaced: true }, ["IDAT", bomb]) },
    "does not hold",
  ],
  ["a huge BMP", { "a.bmp": bmpFile([60000, 60000, 8, 1], [0], [0, 1]) }, "over the limit"],
  [
    "a GIF of many huge frames",
    {
      "a.gif": gifFile(
        4000,
        4000,
        times(100, () => ({ rows: "R", delay: 2 })),
      ),
    },
    "add up to",
  ],
  [
    "an Aseprite file of many huge frames",
    {
      "a.ase": ase.file(
        times(100, () => []),
        { width: 4000, height: 4000 },
      ),
    },
    "add up to",
  ],
  [
    "an Aseprite bomb",
    { "a.ase": ase.file([[ase.layer(), ase.packedCel(1, 1, bomb)]]) },
    "does not hold",
  ],
  [
    "a huge Aseprite cel",
    { "a.ase": ase.file([[ase.layer(), ase.packedCel(60000, 60000, bomb)]]) },
    "over the limit",
  ],
  [
    "an Aseprite cel linked to itself",
    { "a.ase": ase.file([[ase.layer(), ase.link(0, 0)]]) },
    "linked to one that does not exist",
  ],
  [
    "deep Aseprite groups",
    { "a.ase": ase.file([times(200, (level) => ase.layer({ type: 1, level }))]) },
    "inside each other",
  ],
  [
    "a sheet that names itself",
    { "a.json": { frames: [{ frame: { x: 0, y: 0, w: 1, h: 1 } }], meta: { image: "a.json" } } },
    "not a PNG",
  ],
  ["a huge map", { "a.tmj": tiledMap([], { width: 100000, height: 100000 }) }, "over the limit"],
  [
    "a zlib layer bomb",
    { "a.tmj": tiledMap([tiles(bomb.toString("base64"), { compression: "zlib" })]) },
    "does not hold",
  ],
  [
    "a Zstandard layer bomb",
    { "a.tmj": tiledMap([zstd(0, 0x38, 0x03, 0, 0x10, 1)]) },
    "too many cells",
  ],
  [
    "a huge Zstandard window",
    { "a.tmj": tiledMap([zstd(0, 0xa0, 1, 0, 0)]) },
    "too large to unpack",
  ],
  [
    "chunks far apart",
    {
      "a.tmj": tiledMap(
        [tiles([], { chunks: [0, 9e6].map((x) => ({ x, y: 0, width: 1, height: 1, data: [1] })) })],
        { infinite: true },
      ),
    },
    "over the limit",
  ],
  [
    "a huge tile object",
    { "a.tmj": tiledMap([objects([{ gid: 1, width: 60000, height: 60000 }])]) },
    "add up to",
  ],
  [
    "too many layers",
    { "a.tmj": tiledMap(times(256, () => tiles([0, 0]))) },
    "256 layers are over the limit",
  ],
  [
    "cyclic templates",
    {
      "a.tmj": tiledMap([objects([{ template: "b.tj" }])]),
      "b.tj": template("c.tj"),
      "c.tj": template("b.tj"),
    },
    "cannot be made from a template",
  ],
  [
    "a template that multiplies its properties",
    {
      "a.tmj": tiledMap([objects(times(2000, () => ({ template: "b.tj" })))]),
      "b.tj": { object: { properties: times(2000, (n) => property(`p${n}`, "int", n)) } },
    },
    "add up to",
  ],
  [
    "a map as its own tileset",
    { "a.tmj": tiledMap([], { tilesets: [{ firstgid: 1, source: "a.tmj" }] }) },
    "where a Tiled tileset should be",
  ],
  [
    "overlapping animations that never line up",
    {
      "a.tmj": tiledMap([tiles([1, 0]), tiles([2, 0], { opacity: 0.5 })], {
        tilesets: [tileset({ tiles: [animated(0, 9000), animated(1, 9020)] })],
      }),
    },
    "to repeat together",
  ],
  ["deep XML", { "a.tmx": tmx("<group>".repeat(100000)) }, "nest deeper"],
  ["a flood of mistakes", { "a.tmj": `{"layers":[${"0,".repeat(5000000)}0]}` }, "missing"],
  [
    "a flood of values out of range",
    { "a.tmj": JSON.stringify(tiledMap([objects(times(150000, () => ({ gid: -1 })))])) },
    "too many wrong values",
  ],
  ["deep JSON", { "a.ldtk": "[".repeat(1000000) }, "nest deeper"],
  ["a flood of JSON objects", { "a.tmj": `[${"{},".repeat(1000000)}{}]` }, "lists and objects"],
  [
    "XML entities",
    { "a.tmx": '<!DOCTYPE map [<!ENTITY a SYSTEM "sheet.png">]><map>&a;</map>' },
    "undefined entity",
  ],
];

test.each(CASES)("%s is refused", async (_, files, message) => {
  const dir = writeFiles({ ...files, "sheet.png": SHEET });
  expect(await refusal(previewFile(path.join(dir, Object.keys(files)[0])))).toContain(message);
});

test("a file over the size limit is not read", async () => {
  const file = path.join(writeFiles({ "a.png": "" }), "a.png");
  truncateSync(file, 65 << 20);
  expect(await refusal(previewFile(file))).toContain("over the limit of 64 MiB");
});

test("a map of 1024×1024 cells with a translucent layer is within the limits", async () => {
  const layer = (pick: (cell: number) => number, more = {}) => {
    const data = deflateSync(new Uint32Array(1024 * 1024).map((_, cell) => pick(cell))).toString(
      "base64",
    );
    return tiles(data, { compression: "zlib", ...more });
  };
  const layers = [
    layer((cell) => 1 + (cell % 3)),
    layer((cell) => (cell % 5 ? 0 : 4), { opacity: 0.5 }),
  ];
  const { map, set } = await importMap(tiledMap(layers, { width: 1024, height: 1024 }));
  expect([map.columns, map.rows, set.tiles.length]).toEqual([1024, 1024, 6]);
});
