import { Button, Controller, Pawn } from "spritelet";
import { cellOf, columnOf, rowOf, TILE } from "../cells";
import { Cat } from "../objects/cat";
import { isTarget, nextCell, NOWHERE } from "./search";
import { has, Mark, markFire, survey } from "./survey";

/** Each bot plans on one tick in this many, and no two on the same. */
const TURNS: i32 = 4;
/** It plans again after this long, even if a bomb has kept it from its cell. */
const PATIENCE_TICKS: i32 = 28;

/** Plays a cat: flees from bombs, lays one where it can get away, and otherwise looks for a target. */
export class Bot extends Controller {
  private goal: i32 = NOWHERE;
  private patience: i32 = 0;

  think(pawn: Pawn): i32 {
    const cat = <Cat>pawn;
    const buttons = this.goal != NOWHERE && this.patience-- > 0 ? steer(cat, this.goal) : 0;
    return buttons || cat.level.ticks % TURNS != cat.slot ? buttons : this.plan(cat);
  }

  private plan(cat: Cat): i32 {
    const level = cat.level;
    const here = cellOf(cat);
    this.patience = PATIENCE_TICKS;
    survey(cat);
    const fleeing = has(here, Mark.Danger);
    if (!fleeing && cat.bombs && isTarget(level, here)) {
      markFire(level, here, cat.reach);
      this.goal = nextCell(level, here, true);
      if (this.goal != NOWHERE) return Button.A;
      survey(cat);
    }
    this.goal = nextCell(level, here, fleeing);
    return 0;
  }
}

/** The button that takes a cat to the middle of a cell, or none once it is there. */
function steer(cat: Cat, cell: i32): i32 {
  const dx = columnOf(cell) * TILE + TILE / 2 - cat.centerX;
  const dy = rowOf(cell) * TILE + TILE / 2 - cat.centerY;
  if (max(abs(dx), abs(dy)) <= 1) return 0;
  if (abs(dx) > abs(dy)) return dx > 0 ? Button.Right : Button.Left;
  return dy > 0 ? Button.Down : Button.Up;
}
