import { Level, ParticleStyle, Random, Terrain, TileType } from "spritelet";
import { Op } from "spritelet/assembly/interface/display-list";
import { ClassID } from "./fixture/game";
import { Maps, Tiles } from "./fixture/generated/assets";
import { Probe } from "./probe";
import { drawn, openStage, run } from "./stage";
import { boxAt, place, takeEvents } from "./support";

describe("maps", () => {
  it("give each cell the type of its topmost typed tile", () => {
    const level = new Level();
    level.load(Maps.yard);
    const terrain = level.terrain;
    expect([terrain.typeAt(0, 0), terrain.typeAt(2, 0), terrain.typeAt(3, 1)]).toStrictEqual([
      TileType.Ground,
      TileType.Water,
      TileType.Wall,
    ]);
  });

  it("spawn their objects, with properties, before any is initialised", () => {
    const level = new Level();
    takeEvents();
    level.load(Maps.yard);
    const first = level.findByName("first") as Probe;
    const second = level.findByName("second") as Probe;
    expect(takeEvents()).toBe("init:first/2 init:second/2");
    expect(`${place(first)} ${first.count} ${first.pace} ${first.say} ${first.on}`).toBe(
      "16,16 7 1.5 Привіт true",
    );
    expect(`${place(second)} ${second.count}`).toBe("36,36 -1");
    expect(first.friend == second && second.friend == null).toBe(true);
    expect(level.marker("gate")!.y).toBe(40);
    expect(level.marker("gat") == null).toBe(true);
  });

  it("change tiles, look and type together, and forget a change that is undone", () => {
    const level = openStage();
    level.load(Maps.yard);
    const terrain = level.terrain;
    const things = terrain.layer("things");
    terrain.setTile(things, 3, 1, null);
    terrain.setTile(things, 1, 2, Tiles.rock);
    expect(terrain.tileAt(things, 1, 2) == Tiles.rock).toBe(true);
    expect([terrain.typeAt(3, 1), terrain.typeAt(1, 2)]).toStrictEqual([
      TileType.Ground,
      TileType.Wall,
    ]);
    run();
    expect(drawn().map<i32>((command) => command.op)).toStrictEqual([
      Op.TileLayer,
      Op.TileLayer,
      Op.Sprite,
      Op.Sprite,
      Op.TileLayer,
    ]);
    expect(drawn()[1].changes).toStrictEqual([
      0x0103,
      0x0201 | (changetype<i32>(Tiles.rock) << 16),
    ]);
    terrain.setTile(things, 3, 1, Tiles.rock);
    terrain.setTile(things, 1, 2, null);
    expect(terrain._tileChanges.length + terrain._typeChanges.length).toBe(0);
  });

  throws("have no layer of another name", () => {
    const level = new Level();
    level.load(Maps.yard);
    level.terrain.layer("thing");
  });

  it("keep changed types however often their chunks are paged out", () => {
    const terrain = new Terrain(1024 * 16, 1024 * 16);
    for (let pass = 0; pass < 2; pass++) {
      Random.state = 7;
      for (let count = 0; count < 300; count++) {
        const column = Random.below(512) * 2;
        const row = Random.below(1024);
        if (!pass) terrain.setType(column, row, TileType.Mud);
        expect([terrain.typeAt(column, row), terrain.typeAt(column + 1, row)]).toStrictEqual([
          TileType.Mud,
          TileType.Ground,
        ]);
      }
    }
  });

  it("do not show the particles of the map before", () => {
    const level = openStage();
    level.load(Maps.yard);
    level.burst(new ParticleStyle(), 10, 10);
    run();
    expect(drawn(Op.Rectangle).length).toBe(8);
    level.load(Maps.hut);
    run();
    expect(drawn(Op.Rectangle).length).toBe(0);
  });

  it("are travelled between, by one object and the persistent ones", () => {
    const level = openStage();
    level.load(Maps.yard);
    const hero = level.findByName("first") as Probe;
    boxAt(level, 0, 0).persistent = true;
    level.travel(hero, Maps.hut, "door");
    expect(level.map == Maps.yard).toBe(true);
    run();
    expect(level.map == Maps.hut && hero.alive).toBe(true);
    expect([
      hero.centerX,
      hero.centerY,
      hero.count,
      level.count(ClassID.Probe),
      level.count(),
    ]).toStrictEqual([20, 12, 7, 1, 2]);
  });
});
