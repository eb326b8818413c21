import { deflateSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import type { SpriteAsset } from "../../host/assets/model";
import {
  FLIP_DIAGONAL,
  FLIP_X,
  FLIP_Y,
  objects,
  property,
  tiledMap,
  tiles,
  tileset,
  tmx,
} from "./support/maps";
import { join, letters, png, u32 } from "./support/pictures";
import { drawMap, importMap, refusal } from "./support/projects";

const cells = u32(1, 3);
const zstd = join(u32(0xfd2fb528), [0x20, 8, (8 << 3) | 1, 0, 0], cells);

describe("layer encodings", () => {
  test.each([
    ["", cells],
    ["zlib", deflateSync(cells)],
    ["gzip", gzipSync(cells)],
    ["zstd", zstd],
  ])("Base64 %s", async (compression, bytes) => {
    const data = bytes.toString("base64");
    const xml = `<layer><data encoding="base64" compression="${compression}">\r\n ${data}\r\n</data></layer>`;
    expect(await drawMap(tmx(xml))).toBe("RRBB RRBB");
    expect(await drawMap(tiledMap([tiles(data, { compression })]))).toBe("RRBB RRBB");
  });

  test.each(['<data encoding="csv">\n0,\n3\n</data>', '<data><tile/><tile gid="3"/></data>'])(
    "%s",
    async (data) => {
      expect(await drawMap(tmx(`<layer>${data}</layer>`))).toBe("..BB ..BB");
    },
  );
});

describe("tiles", () => {
  test("flips", async () => {
    const data = [FLIP_X, FLIP_Y, FLIP_DIAGONAL, FLIP_DIAGONAL + FLIP_X].map((flags) => flags + 4);
    expect(await drawMap(tiledMap([tiles(data)], { width: 4 }))).toBe("GRBWRBBR WBRGGWWG");
  });

  test("an external tileset beside an embedded one, with margin, spacing and key colour", async () => {
    const tsx = `<tileset name="b" tilewidth="2" tileheight="2" margin="1" spacing="1"><image source="..\\b.png" trans="ff00ff"/></tileset>`;
    const map = tiledMap([tiles([6, 1])], {
      tilesets: [tileset(), { firstgid: 5, source: "sets/b é.tsx" }],
    });
    expect(await drawMap(map, { "sets/b é.tsx": tsx, "b.png": png("KKKKKK KWWKYM KWWKYY") })).toBe(
      "Y.RR YYRR",
    );
  });

  test("large tiles stand on their cell and overlap in render order", async () => {
    const collection = tileset({
      image: "",
      tiles: [{ id: 0, image: "a.png", x: 1, width: 3, height: 3 }],
    });
    const draw = (renderorder: string) =>
      drawMap(tiledMap([tiles([0, 0, 1, 1])], { height: 2, renderorder, tilesets: [collection] }), {
        "a.png": png("KRGB KRGB KRG."),
      });
    expect(await draw("right-down")).toBe(".... RGRG RGRG RGRG");
    expect(await draw("left-down")).toBe(".... RGBG RGBG RGRG");
  });

  test("a tileset's offset, and its drawing at the grid's size", async () => {
    const draw = (more: object, files = {}) =>
      drawMap(tiledMap([tiles([1, 0])], { tilesets: [tileset(more)] }), files);
    expect(await draw({ tileoffset: { x: 1, y: -1 } })).toBe(".RR. ....");
    expect(await draw({ tilewidth: 1, tileheight: 1, tilerendersize: "grid" })).toBe("RR.. RR..");
  });

  test("animations", async () => {
    const animation = [
      { tileid: 1, duration: 100 },
      { tileid: 3, duration: 250 },
    ];
    const map = tiledMap([tiles([1 + FLIP_X, 0])], {
      tilesets: [tileset({ tiles: [{ id: 0, animation }] })],
    });
    const { frames } = (await importMap(map)).tilesOf(0)[0];
    expect(frames.map(({ picture, ticks }) => [letters(picture), ticks])).toEqual([
      ["GG GG", 6],
      ["GR WB", 15],
    ]);
  });
});

describe("layers", () => {
  test("groups pass on offset, tint and visibility", async () => {
    const shown = {
      type: "group",
      offsetx: -1,
      tintcolor: "#ff0000",
      layers: [tiles([4, 0], { offsety: 1 })],
    };
    const hidden = { type: "group", visible: false, layers: [tiles([3, 3])] };
    expect(await drawMap(tiledMap([shown, hidden]))).toBe("..... RK... KR...");
  });

  test("image layers repeat", async () => {
    const layer = { type: "imagelayer", image: "a.png", repeatx: true, offsetx: 1 };
    expect(await drawMap(tiledMap([layer]), { "a.png": png("RG.") })).toBe(".RG.R .....");
  });

  test("scenery with parallax keeps its animation, and what lies outside the map", async () => {
    const animation = [1, 2].map((tileid) => ({ tileid, duration: 100 }));
    const tilesets = [tileset({ tiles: [{ id: 0, animation }] })];
    const scenery = (list: object[]) =>
      importMap(tiledMap([objects(list, { parallaxx: 0.5 })], { tilesets }));
    const near = await scenery([{ gid: 1, x: -5, y: 2 }]);
    expect([near.map.layers[0].offsetX, near.tilesOf(0)[0].frames.length]).toEqual([-5, 2]);
    const wide = await scenery([
      { gid: 2, x: -5, y: 2 },
      { gid: 3, y: 2 },
    ]);
    expect(letters((wide.set.assets[0] as SpriteAsset).frames[0].picture)).toBe("GG...BB GG...BB");
    expect(await refusal(scenery([{ gid: 1, x: -5 }, { gid: 3 }]))).toContain("cannot be animated");
  });

  test("tile objects are aligned, stretched, turned and sorted", async () => {
    const draw = (list: object[], more = {}) =>
      drawMap(tiledMap([objects(list)], { tilesets: [tileset(more)] }));
    expect(await draw([{ gid: 4, x: 0, y: 2, width: 4, height: 2 }])).toBe("RRGG BBWW");
    expect(await draw([{ gid: 4, x: 1, y: 0, rotation: 90 }])).toBe(".BR. .WG.");
    expect(await draw([{ gid: 4, x: 3, y: 1 }], { objectalignment: "center" })).toBe("..RG ..BW");
    expect(
      await draw([
        { gid: 1, x: 0, y: 2 },
        { gid: 2, x: 1, y: 1 },
      ]),
    ).toBe("RRG. RR..");
  });
});

describe("opacity", () => {
  const half = { opacity: 0.5 };

  test("is mixed with the layers and the background beneath, which stay as they are", async () => {
    const { pictures } = await importMap(
      tiledMap([tiles([3, 0]), tiles([1, 1], half)], { backgroundcolor: "#000000" }),
    );
    expect(pictures(0)).toEqual(["BB BB", undefined]);
    expect(pictures(1)[0]).toContain("(128,0,127,255)");
    expect(pictures(1)[1]).toContain("(128,0,0,255)");
  });

  test("over an animated tile follows its frames", async () => {
    const animation = [
      { tileid: 1, duration: 100 },
      { tileid: 2, duration: 200 },
    ];
    const tilesets = [tileset({ tiles: [{ id: 1, animation }] })];
    const { frames } = (
      await importMap(tiledMap([tiles([2, 0]), tiles([1, 0], half)], { tilesets }))
    ).tilesOf(1)[0];
    expect(frames.map(({ picture, ticks }) => [...picture.rgba.subarray(0, 3), ticks])).toEqual([
      [128, 127, 0, 6],
      [128, 0, 127, 12],
    ]);
  });

  test.each([
    [[tiles([1, 1], half)], "Give the map a background colour"],
    [
      [tiles([3, 3], { name: "sky", parallaxx: 0.5 }), tiles([1, 1], half)],
      'layer "sky" moves beneath it',
    ],
    [
      [tiles([3, 3]), tiles([1, 1], { ...half, properties: [property("above", "bool", true)] })],
      "objects move beneath it",
    ],
  ])("over nothing fixed is refused (%#)", async (layers, message) => {
    expect(await refusal(importMap(tiledMap(layers)))).toContain(message);
  });
});

test.each([
  [tiledMap([], { orientation: "isometric" }), "isometric maps are not supported"],
  [tiledMap([tiles([1, 1], { mode: "multiply" })]), 'layer "tiles": the blend mode "multiply"'],
  [tiledMap([tiles([9, 1])]), "no picture for tile 8"],
  [tiledMap([tiles([1])]), "1 cells where 2×1 should be"],
  [tiledMap([], { renderorder: { toString: 0 } }), "The choices are: right-down"],
  [{ type: "tileset" }, 'a "tileset" where a Tiled map should be'],
])("what cannot be drawn is refused (%#)", async (map, message) => {
  expect(await refusal(drawMap(map))).toContain(message);
});
