import { Level, Random, TileType } from "spritelet";
import { CELL_COUNT, STEPS, typeOf } from "../cells";
import { CustomTileType } from "../generated/assets";
import { has, Mark } from "./survey";

/** No cell of the map. */
export const NOWHERE: i32 = 0;
/** How many cells a bot looks at before it gives up. */
const EFFORT: i32 = 14;

const queue = new StaticArray<u16>(EFFORT + 4);
/** For each cell that the search has reached, the first step on the way to it. */
const firstSteps = new StaticArray<u16>(CELL_COUNT);

/** Whether a bomb in this cell would have a crate or a rival next to it. */
export function isTarget(level: Level, cell: i32): bool {
  for (let way = 0; way < STEPS.length; way++) {
    const next = cell + STEPS[way];
    if (has(next, Mark.Rival) || typeOf(level, next) == CustomTileType.Crate) return true;
  }
  return has(cell, Mark.Rival);
}

/**
 * The next cell on the shortest way to safety or, if not `fleeing`, to loot or a target. With
 * neither in sight it wanders. NOWHERE means that there is no such way.
 */
export function nextCell(level: Level, start: i32, fleeing: bool): i32 {
  const avoided = fleeing ? Mark.Blocked : Mark.Blocked | Mark.Danger;
  const firstWay = Random.below(STEPS.length);
  let length = 1;
  firstSteps.fill(0);
  queue[0] = firstSteps[start] = <u16>start;
  for (let index = 0; index < length && length < EFFORT; index++) {
    const from: i32 = queue[index];
    for (let turn = 0; turn < STEPS.length; turn++) {
      const cell = from + STEPS[(firstWay + turn) & 3];
      if (firstSteps[cell] || has(cell, avoided) || typeOf(level, cell) != TileType.Ground)
        continue;
      firstSteps[cell] = index ? firstSteps[from] : <u16>cell;
      const found = fleeing
        ? !has(cell, Mark.Danger)
        : has(cell, Mark.Loot) || isTarget(level, cell);
      if (found) return firstSteps[cell];
      queue[length++] = <u16>cell;
    }
  }
  return fleeing || length == 1 ? NOWHERE : firstSteps[queue[length - 1]];
}
