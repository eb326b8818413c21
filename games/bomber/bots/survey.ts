// What a bot knows of the garden. Bots take turns, so they share one survey.
import { GameObject, Level, TileType } from "spritelet";
import { CELL_COUNT, cellOf, STEPS, typeOf } from "../cells";
import { ClassID } from "../class-id";
import { Blast } from "../objects/blast";
import { Bomb } from "../objects/bomb";

/** What is in a cell, as bits. */
export enum Mark {
  Blocked = 1,
  Danger = 2,
  Rival = 4,
  Loot = 8,
}

const marks = new StaticArray<u8>(CELL_COUNT);

/** Marks the cells afresh, as one cat sees them. */
export function survey(cat: GameObject): void {
  const level = cat.level;
  const objects = level.findAll();
  marks.fill(0);
  for (let index = 0; index < objects.length; index++) {
    const object = objects[index];
    const cell = cellOf(object);
    if (object.classID == ClassID.Bomb) markFire(level, cell, (<Bomb>object).reach);
    else if (object.classID == ClassID.Blast) markFire(level, cell, (<Blast>object).reach);
    else if (object.classID == ClassID.PowerUp) mark(cell, Mark.Loot);
    else if (object != cat) mark(cell, Mark.Rival);
  }
}

/** Marks a bomb or a fire, and the cells that it will reach. */
export function markFire(level: Level, cell: i32, reach: i32): void {
  mark(cell, Mark.Blocked | Mark.Danger);
  for (let way = 0; way < STEPS.length; way++) {
    for (let distance = 1; distance <= reach; distance++) {
      const reached = cell + STEPS[way] * distance;
      if (typeOf(level, reached) != TileType.Ground) break;
      mark(reached, Mark.Danger);
    }
  }
}

/** Whether a cell has any of these marks. */
export function has(cell: i32, wanted: Mark): bool {
  return (marks[cell] & wanted) != 0;
}

function mark(cell: i32, added: Mark): void {
  marks[cell] |= <u8>added;
}
