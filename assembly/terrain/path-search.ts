// A* on four neighbours with equal costs. A step changes the estimate by 0 or 2, so two stacks do
// the work of a priority queue. It runs from the goal, so that the marks lead there from the start.
import { Terrain } from "./terrain";

/** The search stays in a square of this many cells, round the middle between start and goal. */
const WINDOW: i32 = 64;
const CELLS: i32 = WINDOW * WINDOW;
const STACK_ENTRIES: i32 = 512;
const BLOCKED: i32 = 5;

/** Right, down, left, up. */
export function directionX(direction: i32): i32 {
  return direction & 1 ? 0 : 1 - direction;
}

export function directionY(direction: i32): i32 {
  return direction & 1 ? 2 - direction : 0;
}

export class PathSearch {
  /** The mover: its pass mask, and how many more columns and rows than one it covers. */
  static passable: i32 = 0;
  static extraColumns: i32 = 0;
  static extraRows: i32 = 0;
  private static originColumn: i32 = 0;
  private static originRow: i32 = 0;

  /** Per cell: 0 for unseen, BLOCKED, or 1 + the direction towards the goal. */
  private static get marks(): usize {
    return memory.data(CELLS);
  }

  /** After a search that succeeded: the way on from a cell of the path. */
  static directionAt(column: i32, row: i32): i32 {
    const cell = (row - PathSearch.originRow) * WINDOW + column - PathSearch.originColumn;
    return <i32>load<u8>(PathSearch.marks + cell) - 1;
  }

  /** Looks at no more than `effort` open cells. */
  static run(
    terrain: Terrain,
    column: i32,
    row: i32,
    goalColumn: i32,
    goalRow: i32,
    effort: i32,
  ): bool {
    if (max(abs(goalColumn - column), abs(goalRow - row)) >= WINDOW - 1) return false;
    const originColumn = (PathSearch.originColumn = (column + goalColumn + 1 - WINDOW) >> 1);
    const originRow = (PathSearch.originRow = (row + goalRow + 1 - WINDOW) >> 1);
    const startX = column - originColumn;
    const startY = row - originRow;
    const marks = PathSearch.marks;
    memory.fill(marks, 0, CELLS);

    // An entry is a cell, and above it the direction back to the cell that it was reached from.
    let now = memory.data(STACK_ENTRIES * 2, 2);
    let later = memory.data(STACK_ENTRIES * 2, 2);
    let nowCount = 1;
    let laterCount = 0;
    store<u16>(now, (goalRow - originRow) * WINDOW + goalColumn - originColumn);
    while (nowCount + laterCount) {
      if (!nowCount) {
        const emptied = now;
        now = later;
        later = emptied;
        nowCount = laterCount;
        laterCount = 0;
      }
      const entry: i32 = load<u16>(now + (--nowCount << 1));
      const cell = entry & (CELLS - 1);
      if (load<u8>(marks + cell)) continue;
      const x = cell & (WINDOW - 1);
      const y = cell / WINDOW;
      const isStart = x == startX && y == startY;
      if (!isStart && !PathSearch.isOpen(terrain, x + originColumn, y + originRow)) {
        store<u8>(marks + cell, BLOCKED);
        continue;
      }
      store<u8>(marks + cell, 1 + entry / CELLS);
      if (isStart) return true;
      if (--effort <= 0 || max(nowCount, laterCount) > STACK_ENTRIES - 4) return false;
      for (let direction = 0; direction < 4; direction++) {
        const dx = directionX(direction);
        const dy = directionY(direction);
        if (<u32>((x + dx) | (y + dy)) >= <u32>WINDOW) continue;
        const next = cell + dx + dy * WINDOW;
        if (load<u8>(marks + next)) continue;
        const closer = (startX - x) * dx + (startY - y) * dy > 0;
        const slot = closer ? now + (nowCount++ << 1) : later + (laterCount++ << 1);
        store<u16>(slot, next + (direction ^ 2) * CELLS);
      }
    }
    return false;
  }

  private static isOpen(terrain: Terrain, column: i32, row: i32): bool {
    const lastColumn = column + PathSearch.extraColumns;
    const lastRow = row + PathSearch.extraRows;
    if ((column | row) < 0 || lastColumn >= terrain.columns || lastRow >= terrain.rows)
      return false;
    return terrain._allowsCells(column, row, lastColumn, lastRow, PathSearch.passable);
  }
}
