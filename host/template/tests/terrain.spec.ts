import { Button, Level, TileType } from "spritelet";
import { levelFrom, stepLevel } from "spritelet/testing";
import { Chick } from "../chick";
import "../game";
import { Maps } from "../generated/assets";

/** Where the chick is after walking right for a second. "." is ground; tiles are 16 pixels wide. */
function walkAlong(row: string): Chick {
  const level = levelFrom([row]);
  const chick = level.addAt(new Chick(), 0, 0);
  stepLevel(level, 60, Button.Right);
  return chick;
}

describe("the chick", () => {
  it("stops at a wall", () => {
    expect(walkAlong("...#....").bodyRight).toBe(48);
  });

  it("stops at water", () => {
    expect(walkAlong("..~.....").bodyRight).toBe(32);
  });

  it("wades through mud, slowly", () => {
    const muddy = walkAlong(".%%%%%%%");
    expect(muddy.tileType).toBe(TileType.Mud);
    expect(muddy.x).toBeLessThan(walkAlong("........").x);
  });
});

describe("the garden", () => {
  it("has a hedge along its top", () => {
    const level = new Level();
    level.load(Maps.garden);
    for (let x = 0; x < level.width; x += 16) {
      expect(level.terrain.typeAtPoint(x, 0)).toBe(TileType.Wall);
    }
  });
});
