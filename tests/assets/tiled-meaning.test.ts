import { describe, expect, test } from "vitest";
import { LayerFlag, TileTypeNumber } from "../../assembly/interface/assets";
import type { TileLayer } from "../../host/assets/model";
import { FLIP_X, objects, property, tiledMap, tiles, tileset, tmx } from "./support/maps";
import { png } from "./support/pictures";
import { importMap, refusal } from "./support/projects";

const { Wall, Water, Mud, FirstCustom } = TileTypeNumber;
const withTiles = (list: object[], more = {}) => ({
  tilesets: [tileset({ tiles: list })],
  ...more,
});
const wall = [{ id: 0, type: "wall" }];
const _ = undefined;

describe("terrain types", () => {
  test("come from a tile's class, its property or its layer's", async () => {
    const list = [
      { id: 0, class: "WALL" },
      { id: 1, type: "Coin", properties: [property("terrain", "string", "hot lava")] },
    ];
    const layer = tiles([1 + FLIP_X, 2, 3, 0], {
      properties: [property("terrain", "string", "mud")],
    });
    expect((await importMap(tiledMap([layer], withTiles(list, { width: 4 })))).types()).toEqual([
      Wall,
      FirstCustom,
      Mud,
      _,
    ]);
  });

  test("of a large tile stay on its own cell", async () => {
    const list = [
      { id: 0, type: "wall", image: "tree.png" },
      { id: 1, type: "water" },
    ];
    const { types } = await importMap(
      tiledMap([tiles([2, 0, 1, 0])], withTiles(list, { height: 2 })),
      { "tree.png": png("GGG GGG GGG") },
    );
    expect(types()).toEqual([Water, _, Wall, _]);
  });

  test("follow a layer's offset", async () => {
    const { types, pictures, map } = await importMap(
      tiledMap([tiles([1, 0], { offsetx: 2 })], withTiles(wall)),
    );
    expect([types(), pictures(), map.layers[0].offsetX]).toEqual([[_, Wall], [_, "RR RR"], 0]);
  });

  test("cover the cells under scenery", async () => {
    const { types } = await importMap(
      tiledMap(
        [objects([{ gid: 1, x: 2, y: 2, width: 4, height: 2 }])],
        withTiles(wall, { width: 4 }),
      ),
    );
    expect(types()).toEqual([_, Wall, Wall, _]);
  });

  test("count on a hidden layer", async () => {
    const { types, map } = await importMap(
      tiledMap([tiles([1, 0], { visible: false })], withTiles(wall)),
    );
    expect([types(), map.layers[0].flags]).toEqual([[Wall, _], LayerFlag.Hidden]);
  });

  test.each([
    ["wal", 'tile 0 of tileset "sheet": "wal" is not a terrain type. Did you mean "wall"?'],
    ["Coin", "place the tile on an object layer"],
  ])("%s is refused", async (type, message) => {
    expect(
      await refusal(importMap(tiledMap([tiles([1, 0])], withTiles([{ id: 0, type }])))),
    ).toContain(message);
  });
});

test("a named tile is packed though unused, and keeps its number over any backdrop", async () => {
  const named = (id: number, name: string) => ({
    id,
    properties: [property("name", "string", name)],
  });
  const list = [
    { ...named(0, "coin"), image: "coin.png" },
    { ...named(3, "open door"), type: "wall" },
  ];
  const { map, numberOf, set } = await importMap(
    tiledMap([tiles([2, 3]), tiles([1, 1])], withTiles(list)),
    { "coin.png": png("Yr r.") },
  );
  expect([...(map.layers[1] as TileLayer).cells]).toEqual([numberOf("coin"), numberOf("coin")]);
  expect(set.tiles[numberOf("openDoor") - 1].type).toBe(Wall);
});

test("an infinite map is cut to what it holds, and its objects move with it", async () => {
  const chunks = [
    { x: -4, y: -2, width: 2, height: 1, data: [0, 1] },
    { x: -2, y: -1, width: 2, height: 1, data: [3, 0] },
  ];
  const { map, pictures } = await importMap(
    tiledMap([tiles(_, { chunks }), objects([{ x: -3, y: -1 }])], { infinite: true }),
  );
  expect(map).toMatchObject({ columns: 2, rows: 2, objects: [{ x: 3, y: 3 }] });
  expect(pictures()).toEqual(["RR RR", _, _, "BB BB"]);
});

test("parallax multiplies through groups, and its origin is the middle of the screen", async () => {
  const group = {
    type: "group",
    parallaxx: 0.5,
    properties: [property("above", "bool", true)],
    layers: [tiles([0, 0], { parallaxx: 0.5 })],
  };
  const { map } = await importMap(
    tiledMap([group], { parallaxoriginx: 120, backgroundcolor: "#ff0000" }),
  );
  expect(map).toMatchObject({
    background: 0xf800,
    layers: [{ parallaxX: 0.25, offsetX: 30, flags: LayerFlag.AboveObjects }],
  });
});

describe("objects", () => {
  const valuesOf = (object: { properties: Map<string, { value: unknown }> }) =>
    Object.fromEntries([...object.properties].map(([name, { value }]) => [name, value]));

  test("get their class, their top left corner and every kind of property", async () => {
    const { map } = await importMap(
      tmx(`<properties><property name="music" value="cave"/></properties>
      <objectgroup offsetx="10">
        <object id="7" name="start" x="1.4" y="2"><point/></object>
        <object id="3" class="hero" gid="1" x="0" y="8" width="2" height="4"><properties>
          <property name="lives" type="int" value="3"/>
          <property name="speed" type="float" value="2"/>
          <property name="brave" type="bool" value="true"/>
          <property name="coat" type="color" value="#ff102030"/>
          <property name="home" type="object" value="7"/>
          <property name="says">one\ntwo</property>
          <property name="bag" type="class"><properties><property name="gold" type="int" value="5"/></properties></property>
          <property name="stops" type="list"><item type="object" value="3"/></property>
        </properties></object>
        <object id="4" x="5" y="5"><polyline points="0,0 -2,3"/></object>
      </objectgroup>`),
    );
    expect(map.layers).toEqual([]);
    expect(map.objects).toMatchObject([
      { classId: 0, name: "start", x: 11, y: 2, width: 0, height: 0 },
      { classId: 1, x: 10, y: 4, width: 2, height: 4 },
      { x: 13, y: 5, width: 2, height: 3 },
      { classId: 0, name: "map" },
    ]);
    expect(map.objects.map(valuesOf)).toEqual([
      {},
      {
        lives: 3,
        speed: 2,
        brave: 1,
        coat: 0x102030,
        home: 0,
        says: "one\ntwo",
        "bag.gold": 5,
        "stops.length": 1,
        "stops.0": 1,
      },
      {
        shape: "polyline",
        "points.length": 2,
        "points.0.x": 2,
        "points.0.y": 0,
        "points.1.x": 0,
        "points.1.y": 3,
      },
      { music: "cave" },
    ]);
    expect(map.objects[1].properties.get("speed")!.kind).toBe("float");
  });

  test("inherit from their template, and that from its tile", async () => {
    const numbers = (values: object) =>
      Object.entries(values).map(([name, value]) => property(name, "int", value));
    const files = {
      "sets/coins.tsj": tileset({
        image: "../sheet.png",
        tiles: [{ id: 1, type: "Coin", properties: numbers({ a: 1, b: 1, c: 1 }) }],
      }),
      "sets/coin.tj": {
        tileset: { firstgid: 1, source: "coins.tsj" },
        object: { gid: 2, name: "gold", properties: numbers({ b: 2, c: 2 }) },
      },
    };
    const { map } = await importMap(
      tiledMap([
        objects([{ template: "sets/coin.tj", x: 2, y: 2, properties: numbers({ c: 3 }) }]),
      ]),
      files,
    );
    expect(map.objects[0]).toMatchObject({ classId: 2, name: "gold", x: 2, y: 0 });
    expect(valuesOf(map.objects[0])).toEqual({ a: 1, b: 2, c: 3 });
  });

  test("of an unknown class are refused with the nearest one", async () => {
    expect(
      await refusal(importMap(tiledMap([objects([{ id: 4, name: "x", type: "Hreo" }])]))),
    ).toMatch(
      /map.tmj: object 4 \("x"\): "Hreo" is not in the game's enum ClassID. Did you mean "Hero"\?/,
    );
  });
});
