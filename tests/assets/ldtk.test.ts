import { expect, test } from "vitest";
import { LayerFlag, TileTypeNumber } from "../../assembly/interface/assets";
import type { MapAsset } from "../../host/assets/model";
import { ldtkLayer, ldtkLevel, ldtkProject } from "./support/maps";
import { png } from "./support/pictures";
import { collect, drawMap, importMap, refusal, writeProject } from "./support/projects";

const { Wall, Water, Mud } = TileTypeNumber;
const tile = (x: number, t: number, more = {}) => ({ px: [x, 0], src: [t * 2, 0], t, ...more });
const tileLayer = (autoLayerTiles: object[], more = {}) =>
  ldtkLayer({ __tilesetDefUid: 2, autoLayerTiles, ...more });
const oneLevel = (layers: object[], level = {}) => ldtkProject([ldtkLevel("One", layers, level)]);
const entity = (__identifier: string, more = {}) => ({
  __identifier,
  px: [0, 0],
  width: 2,
  height: 2,
  ...more,
});
const field = (__identifier: string, __type: string, __value: unknown) => ({
  __identifier,
  __type,
  __value,
});

test("layers are listed from the top, and tiles flip, stack and lie off the grid", async () => {
  const top = tileLayer([tile(0, 1), tile(1, 3, { f: 3 })]);
  expect(await drawMap(oneLevel([top, tileLayer([tile(0, 0), tile(2, 0)])]))).toBe("GWBR GGRR");
});

test("IntGrid values give terrain types by their name or their group's", async () => {
  const { types, pictures } = await importMap(
    oneLevel([tileLayer([tile(0, 0)], { intGridCsv: [1, 2] })]),
  );
  expect([types(), pictures()]).toEqual([
    [Water, Wall],
    ["RR RR", ".. .."],
  ]);
  expect(await refusal(importMap(oneLevel([ldtkLayer({ intGridCsv: [3, 0] })])))).toContain(
    'level "One": layer "Terrain": IntGrid value 3: "walls" is not a terrain type. Did you mean "wall"?',
  );
});

test("a level without tiles shows its IntGrid's colours", async () => {
  expect(await drawMap(oneLevel([ldtkLayer({ intGridCsv: [1, 2] })]))).toBe("GGWW GGWW");
});

test("opacity is mixed with the level's colour", async () => {
  const { pictures } = await importMap(oneLevel([tileLayer([tile(0, 0)], { __opacity: 0.5 })]));
  expect(pictures()[0]).toContain("(128,0,127,255)");
});

test("tags and custom data give types, names and layers above objects", async () => {
  const sheet = {
    enumTags: [{ enumValueId: "Mud", tileIds: [1] }],
    customData: [{ tileId: 1, data: "name = puddle" }],
  };
  const project = ldtkProject(
    [ldtkLevel("One", [tileLayer([tile(0, 1)])])],
    { uiFilterTags: ["above"] },
    sheet,
  );
  const { map, numberOf, types } = await importMap(project);
  expect(map.layers[0]).toMatchObject({
    flags: LayerFlag.AboveObjects,
    cells: Uint16Array.of(numberOf("puddle"), 0),
  });
  expect(types()[0]).toBe(Mud);
});

test("a background picture is cropped and scaled, or repeated", async () => {
  const draw = (level: object) =>
    drawMap(oneLevel([], { bgRelPath: "a.png", ...level }), { "a.png": png("RGB") });
  expect(
    await draw({ __bgPos: { topLeftPx: [0, 0], scale: [2, 2], cropRect: [1, 0, 2, 1] } }),
  ).toBe("GGBB GGBB");
  expect(await draw({ bgPos: "Repeat", bgPivotX: 1 })).toBe("BRGB BRGB");
});

test("every level of every world is a map, and entities are its objects", async () => {
  const fieldInstances = [
    field("speed", "Float", 2),
    field("coat", "Color", "#102030"),
    field("path", "Array<Point>", [{ cx: 1, cy: 0 }]),
    field("home", "EntityRef", { entityIid: "a", levelIid: "Start" }),
    field("exit", "EntityRef", { entityIid: "b", levelIid: "Deep_cave" }),
    field("unset", "String", null),
  ];
  const start = [
    entity("Spawn", { iid: "a", __tags: ["marker"] }),
    entity("Hero", { px: [3, 2], __pivot: [0.5, 1], fieldInstances }),
  ];
  const files = {
    "w.ldtk": {
      ...ldtkProject([ldtkLevel("Start", [ldtkLayer({ entityInstances: start })])]),
      worlds: [
        {
          identifier: "Under",
          levels: [ldtkLevel("Deep_cave", null, { externalRelPath: "w/cave.ldtkl" })],
        },
      ],
    },
    "w/cave.ldtkl": ldtkLevel("Deep_cave", [
      ldtkLayer({ entityInstances: [entity("Coin", { iid: "b", px: [2, 0] })] }),
    ]),
  };
  const { asset } = await collect(
    writeProject({ maps: { all: "w.ldtk", cave: { file: "w.ldtk", level: "Deep_cave" } } }, files),
  );
  const { objects } = asset<MapAsset>("allStart");
  expect(objects).toMatchObject([
    { classId: 0, name: "Spawn" },
    { classId: 1, x: 2, y: 0 },
  ]);
  expect(
    Object.fromEntries([...objects[1].properties].map(([name, { value }]) => [name, value])),
  ).toEqual({
    speed: 2,
    coat: 0x102030,
    "path.length": 1,
    "path.0.cx": 1,
    "path.0.cy": 0,
    home: 0,
    exit: -1,
    "exit.level": "Deep_cave",
    "exit.x": 2,
    "exit.y": 0,
  });
  expect(asset("cave")).toEqual(asset("allDeepCave"));
  expect(
    await refusal(
      collect(writeProject({ maps: { a: { file: "w.ldtk", level: "Strat" } } }, files)),
    ),
  ).toContain('Did you mean "Start"?');
});

test("parallax is kept, but not its scaling", async () => {
  const withScaling = (parallaxScaling: boolean) =>
    importMap(
      ldtkProject([ldtkLevel("One", [tileLayer([])], { pxWid: 640 })], {
        parallaxFactorX: 0.25,
        parallaxScaling,
      }),
    );
  expect((await withScaling(false)).map.layers[0]).toMatchObject({ parallaxX: 0.75, offsetX: -40 });
  expect(await refusal(withScaling(true))).toContain("Turn the scaling off");
});
