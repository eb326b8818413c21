import { GameObject, Level, Side, Terrain, TileType } from "spritelet";
import { levelFrom, terrainFrom } from "spritelet/testing";
import { ClassID } from "./fixture/game";
import { CustomTileType, Sprites } from "./fixture/generated/assets";
import { Box, boxAt, place, solidAt } from "./support";

describe("tile types against masks", () => {
  it("lets a body onto a tile exactly when its mask has the tile's type", () => {
    const symbols = [".", "~", "%", "#", "0"];
    const types: i32[] = [
      TileType.Ground,
      TileType.Water,
      TileType.Mud,
      TileType.Wall,
      CustomTileType.Lava,
    ];
    for (let tile = 0; tile < types.length; tile++) {
      for (let mask = 0; mask < 64; mask++) {
        const level = levelFrom(["1" + symbols[tile]], 16, [CustomTileType.Lava, 1 << 20]);
        const box = boxAt(level, 8, 0);
        box.passable = mask | (1 << 20);
        const allowed = (mask & types[tile]) != 0;
        expect(box.canPass(1, 0)).toBe(allowed);
        box.move(8, 0);
        expect(box.x).toBe(allowed ? 16 : 8);
      }
    }
  });

  it("passes ground and mud by default", () => {
    const box = boxAt(levelFrom([".%~"]), 0, 0);
    expect(box.move(100, 0)).toBe(Side.Right);
    expect(box.x).toBe(24);
    expect(box.tileType).toBe(TileType.Mud);
  });

  it("follows a mask that changes between moves", () => {
    const box = boxAt(levelFrom([".~"]), 8, 0);
    box.move(1, 0);
    box.passable |= TileType.Water;
    box.move(4, 0);
    expect(box.x).toBe(12);
  });

  it("follows a tile that changes beside a moving body", () => {
    const level = levelFrom(["..."]);
    const box = boxAt(level, 12, 0);
    box.move(-1, 0);
    box.move(-3, 0);
    level.terrain.setType(1, 0, TileType.Wall);
    expect(box.move(2, 0)).toBe(Side.Right);
    level.terrain.setType(1, 0, TileType.Ground);
    expect(box.move(20, 0)).toBe(Side.None);
  });

  throws("refuses terrain text with ragged rows", () => {
    terrainFrom(["..", "."]);
  });
});

describe("rigid bodies", () => {
  it("start as large as the sprite, or as its settings say", () => {
    expect(new GameObject(ClassID.Box, Sprites.block).bodyRight).toBe(8);
    const tall = new GameObject(ClassID.Box, Sprites.tall);
    expect([tall.bodyLeft, tall.bodyTop, tall.bodyRight, tall.bodyBottom]).toStrictEqual([
      2, 16, 14, 24,
    ]);
  });

  it("let the sprite overlap a wall by its offsets", () => {
    const box = boxAt(levelFrom(["###", "#.#", "###"]), 16, 16, 16, 16);
    box.setBody(1, 2, 3, 4);
    box.move(-99, 0);
    box.move(0, -99);
    expect(place(box)).toBe("15,14");
    box.move(99, 0);
    box.move(0, 99);
    expect(place(box)).toBe("19,20");
  });

  it("reach outward with negative offsets", () => {
    const box = boxAt(levelFrom(["..#"]), 4, 4);
    box.setBody(0, 0, -4, 0);
    box.move(99, 0);
    expect(box.x).toBe(20);
  });

  throws("cannot be left empty by their offsets", () => {
    new Box(8, 8).setBody(4, 0, 4, 0);
  });

  it("overlap apart from their sprites", () => {
    const a = new Box(16, 16);
    const b = new Box(16, 16);
    a.setBody(4, 4, 4, 4);
    b.setPosition(12, 0);
    expect(a.spriteOverlaps(b)).toBe(true);
    expect(a.overlaps(b)).toBe(false);
    b.x = 11;
    expect(a.overlaps(b)).toBe(true);
    b.x = 16;
    expect(a.spriteOverlaps(b)).toBe(false);
  });
});

describe("an object without a rigid body", () => {
  it("goes through walls, water and solids, but never outside", () => {
    const level = levelFrom([".#~.", "####"]);
    solidAt(level, 48, 0);
    const ghost = boxAt(level, 0, 0);
    ghost.removeBody();
    expect(ghost.canPass(56, 24)).toBe(true);
    expect(ghost.canPass(57, 0)).toBe(false);
    expect(ghost.canPass(0, -1)).toBe(false);
    ghost.move(999, 0);
    ghost.move(0, 999);
    expect(place(ghost)).toBe("56,24");
  });
});

describe("solid objects", () => {
  it("block until they are removed", () => {
    const level = levelFrom(["......"]);
    const rock = solidAt(level, 40, 0);
    const box = boxAt(level, 0, 0);
    expect(box.canPass(33, 0)).toBe(false);
    for (let step = 0; step < 60; step++) box.move(1, 0);
    expect(box.x).toBe(32);
    rock.remove();
    expect(box.move(30, 0)).toBe(Side.None);
  });

  it("block as soon as they appear next to a moving body", () => {
    const level = levelFrom(["..."]);
    const box = boxAt(level, 0, 0, 4, 4);
    box.move(1, 0);
    solidAt(level, 8, 0, 2, 2);
    box.move(6, 0);
    expect(box.x).toBe(4);
  });

  it("let out what they were put on, and not back in", () => {
    const level = levelFrom(["..."]);
    const box = boxAt(level, 0, 0);
    solidAt(level, 0, 0);
    box.move(10, 0);
    box.move(-10, 0);
    expect(box.x).toBe(8);
  });

  it("do not block a mask with Solids", () => {
    const level = levelFrom(["..."]);
    solidAt(level, 16, 0);
    const box = boxAt(level, 0, 0);
    box.passable |= TileType.Solids;
    expect(box.canPass(32, 0)).toBe(true);
  });
});

describe("tunnelling", () => {
  it("stops a step longer than a tile, at any speed", () => {
    const speeds: f32[] = [33, 100, 40000, 1e20, Infinity];
    for (let index = 0; index < speeds.length; index++) {
      const box = boxAt(levelFrom(["..#....."]), 0, 0);
      box.move(speeds[index], 0);
      expect(box.x).toBe(24);
    }
    expect(boxAt(levelFrom(["..#....."]), 0, 0).canPass(64, 0)).toBe(false);
  });

  it("stops an exact diagonal hit on a corner", () => {
    const box = boxAt(levelFrom(["...", ".#.", "..."]), 0, 0);
    expect(box.canPass(32, 32)).toBe(false);
    box.moveUntilBlocked(32, 32);
    expect(place(box)).toBe("9,8");
  });

  it("does not slip between two diagonal walls", () => {
    const box = boxAt(levelFrom([".#", "#."]), 15, 15, 1, 1);
    expect(box.move(1, 1)).toBe(Side.Right | Side.Bottom);
    expect(place(box)).toBe("15,15");
  });

  it("stops a 28 px body at a 16 px wall between its corners", () => {
    const box = boxAt(levelFrom(["....", "...#", "...."]), 0, 10, 28, 28);
    box.move(30, 0);
    expect(box.x).toBe(20);
  });

  it("stands still on NaN, and moves on afterwards", () => {
    const box = boxAt(levelFrom([".."]), 4, 4);
    box.move(NaN, NaN);
    box.move(1, 0);
    expect(place(box)).toBe("5,4");
  });
});

describe("snagging", () => {
  it("slides along a wall", () => {
    const box = boxAt(levelFrom(["....", "####"]), 0, 4);
    expect(box.move(30, 30)).toBe(Side.Bottom);
    expect(place(box)).toBe("30,8");
  });

  it("keeps remainders", () => {
    const box = boxAt(levelFrom(["...."]), 20, 0);
    for (let step = 0; step < 100; step++) box.move(0.1, 0);
    expect(box.x).toBe(30);
    for (let step = 0; step < 40; step++) box.move(-0.25, 0);
    expect(box.x).toBe(20);
  });

  it("is helped round a corner into a corridor, from either side", () => {
    for (let x = 11; x <= 21; x += 10) {
      const box = boxAt(levelFrom(["...", "#.#", "#.#"]), x, 0, 16, 16);
      for (let step = 0; step < 40; step++) box.moveRoundCorners(0, 1.5);
      expect(place(box)).toBe("16,32");
    }
  });

  it("is not helped from too far away", () => {
    const box = boxAt(levelFrom(["...", "#.#"]), 9, 0, 16, 16);
    box.moveRoundCorners(0, 2);
    expect(place(box)).toBe("9,0");
  });

  it("keeps its body when the sprite changes", () => {
    const object = new GameObject(ClassID.Box, Sprites.block);
    object.play(Sprites.tall);
    expect([object.height, object.bodyRight, object.bodyBottom]).toStrictEqual([24, 8, 8]);
  });

  it("comes out of a thin floor that it was spawned in, and does not fall through", () => {
    const box = boxAt(levelFrom(["...", "###", "..."]), 4, 11);
    box.move(0, 40);
    expect(box.y).toBe(8);
    expect(box.move(20, 0)).toBe(Side.None);
  });

  it("comes out of a corner that it was spawned in", () => {
    const box = boxAt(levelFrom(["#..", "###"]), 13, 11);
    box.move(1, 0);
    expect(place(box)).toBe("17,8");
  });
});

describe("map edges", () => {
  it("are walls to look-ups, also at exactly the map's height", () => {
    const terrain = terrainFrom(["..", ".."]);
    expect(terrain.typeAtPoint(31, 31)).toBe(TileType.Ground);
    expect(terrain.typeAtPoint(0, 32)).toBe(TileType.Wall);
    expect(terrain.typeAtPoint(32, 0)).toBe(TileType.Wall);
    expect(terrain.typeAtPoint(-1, 0)).toBe(TileType.Wall);
    expect(terrain.allows(24, 24, 8, 8, TileType.All)).toBe(true);
    expect(terrain.allows(24, 25, 8, 8, TileType.All)).toBe(false);
  });

  it("stop a body on all four sides, whatever its mask", () => {
    const box = boxAt(levelFrom(["..", ".."]), 4, 4);
    box.passable = TileType.All;
    expect(box.move(-9, -9)).toBe(Side.Left | Side.Top);
    expect(place(box)).toBe("0,0");
    expect(box.move(99, 99)).toBe(Side.Right | Side.Bottom);
    expect(place(box)).toBe("24,24");
  });

  it("hold on bare ground that is not a whole number of tiles", () => {
    const level = new Level();
    level.terrain = new Terrain(30, 21);
    const box = boxAt(level, 0, 0);
    for (let step = 0; step < 40; step++) box.move(1, 1);
    expect(place(box)).toBe("22,13");
  });

  it("let in what starts outside", () => {
    const box = boxAt(levelFrom([".."]), -20, 0);
    expect(box.move(-1, 0)).toBe(Side.Left);
    box.move(25, 0);
    expect(box.x).toBe(5);
  });
});

describe("platform tiles", () => {
  it("block only from above", () => {
    const box = boxAt(levelFrom([".", "-", "."]), 0, 40);
    for (let step = 0; step < 33; step++) box.move(0, -1);
    for (let step = 0; step < 9; step++) box.move(0, 1);
    expect(box.y).toBe(8);
    box.passable |= TileType.Platform;
    expect(box.move(0, 20)).toBe(Side.None);
  });
});
