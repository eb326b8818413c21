// Helpers for a game's as-pect specs: `import { levelFrom, stepLevel } from "spritelet/testing"`.
import { advanceInput } from "../input/input";
import { NO_POINTER } from "../interface/game";
import { Level } from "../level/level";
import { Legend } from "../terrain/legend";
import { Terrain } from "../terrain/terrain";
import { TextTerrain } from "../terrain/text-terrain";
import { TileType } from "../terrain/tile-type";

/**
 * A terrain from lines of text: `.` ground, `~` water, `%` mud, `#` wall, `-` platform, and a digit
 * for the type at that index of `ownTypes`.
 */
export function terrainFrom(lines: string[], tileSize: i32 = 16, ownTypes: i32[] = []): Terrain {
  for (let row = 1; row < lines.length; row++) {
    assert(lines[row].length == lines[0].length, "A terrain's rows must be equally long.");
  }
  const legend = new Legend(tileSize)
    .add(".", TileType.Ground)
    .add("~", TileType.Water)
    .add("%", TileType.Mud)
    .add("#", TileType.Wall)
    .add("-", TileType.Platform);
  for (let digit = 0; digit < ownTypes.length; digit++) legend.add(`${digit}`, ownTypes[digit]);
  return new TextTerrain(lines, legend);
}

/** An empty level on the terrain that `terrainFrom` makes. */
export function levelFrom(lines: string[], tileSize: i32 = 16, ownTypes: i32[] = []): Level {
  const level = new Level();
  level.terrain = terrainFrom(lines, tileSize, ownTypes);
  return level;
}

/** Runs a level for some ticks with these Button bits held; the second player's shifted left by 8. */
export function stepLevel(level: Level, ticks: i32 = 1, buttons: i32 = 0): void {
  for (; ticks > 0; ticks--) {
    advanceInput(buttons, NO_POINTER);
    level.step();
  }
}
