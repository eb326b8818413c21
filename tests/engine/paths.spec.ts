import { Level, Path, Random, TileType } from "spritelet";
import { levelFrom, terrainFrom } from "spritelet/testing";
import { boxAt } from "./support";

const SIDE = 20;

/** The reference: distances by flooding from the top left cell. */
function flood(level: Level): i32[] {
  const distances = new Array<i32>(SIDE * SIDE).fill(-1);
  const queue = [0];
  distances[0] = 0;
  while (queue.length) {
    const cell = queue.shift();
    for (let side = 0; side < 4; side++) {
      const column = (cell % SIDE) + (side == 0 ? 1 : side == 1 ? -1 : 0);
      const row = cell / SIDE + (side == 2 ? 1 : side == 3 ? -1 : 0);
      const next = row * SIDE + column;
      if (level.terrain.typeAt(column, row) != TileType.Ground || distances[next] >= 0) continue;
      distances[next] = distances[cell] + 1;
      queue.push(next);
    }
  }
  return distances;
}

describe("line of sight", () => {
  it("is blocked by walls, and not by water", () => {
    const terrain = terrainFrom([".~.", ".#.", "..."]);
    expect(terrain.isLineClear(8, 8, 40, 8)).toBe(true);
    expect(terrain.isLineClear(8, 8, 40, 8, TileType.Ground)).toBe(false);
    expect(terrain.isLineClear(8, 24, 40, 24)).toBe(false);
    expect(terrain.isLineClear(40, 40, 8, 8)).toBe(false);
    expect(terrain.isLineClear(8, 8, 8, 8)).toBe(true);
    expect(terrain.isLineClear(8, 8, 8, 48)).toBe(false);
  });

  it("does not pass between diagonal walls", () => {
    expect(terrainFrom([".#", "#."]).isLineClear(8, 8, 24, 24)).toBe(false);
  });

  it("is the same both ways", () => {
    Random.state = 6;
    const terrain = terrainFrom(["....#.", ".#....", "...#..", "......"], 7);
    for (let round = 0; round < 500; round++) {
      const x = Random.below(42);
      const y = Random.below(28);
      const endX = Random.below(42);
      const endY = Random.below(28);
      expect(terrain.isLineClear(x, y, endX, endY)).toBe(terrain.isLineClear(endX, endY, x, y));
    }
  });
});

describe("paths", () => {
  it("are as short as a flood finds, and lead there", () => {
    Random.state = 5;
    let found = 0;
    for (let round = 0; round < 40; round++) {
      const lines: string[] = [];
      for (let row = 0; row < SIDE; row++) {
        let line = "";
        for (let column = 0; column < SIDE; column++)
          line += row + column && Random.chance(0.27) ? "#" : ".";
        lines.push(line);
      }
      const level = levelFrom(lines);
      const goal = Random.between(1, SIDE * SIDE - 1);
      const x = (goal % SIDE) * 16 + 8;
      const y = (goal / SIDE) * 16 + 8;
      const distance = flood(level)[goal];
      const box = boxAt(level, 1, 0, 14, 14);
      const path = new Path();
      expect(path.find(box, x, y, 1000)).toBe(distance >= 0);
      if (distance < 0) continue;
      found++;
      expect(path.length).toBe(distance);
      for (let tick = 0; tick < 2000 && path.follow(box, 1.3); tick++) level.step();
      expect([box.centerX, box.centerY]).toStrictEqual([x, y]);
    }
    expect(found).toBeGreaterThan(10);
  });

  it("follow the mover's mask and size", () => {
    const level = levelFrom(["..#..", ".....", "..#..", "..~..", "..~.."]);
    const small = boxAt(level, 4, 4);
    const large = boxAt(level, 2, 2, 28, 28);
    const path = new Path();
    expect(path.find(small, 72, 8)).toBe(true);
    expect(path.length).toBe(6);
    expect(path.find(large, 64, 16)).toBe(false);
    large.passable |= TileType.Water;
    expect(path.find(large, 64, 16)).toBe(true);
    expect(path.length).toBe(9);
  });

  it("give up after their effort", () => {
    const box = boxAt(levelFrom(["............"]), 4, 4);
    expect(new Path().find(box, 184, 8, 5)).toBe(false);
  });
});
