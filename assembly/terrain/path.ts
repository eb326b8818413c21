import { clamp, floorDivide } from "../math/numbers";
import { GameObject } from "../objects/game-object";
import { DataStream } from "../saves/data-stream";
import { Serializable } from "../saves/serializable";
import { directionX, directionY, PathSearch } from "./path-search";
import { TileType } from "./tile-type";

const REMEMBERED_STEPS: i32 = 16;

/**
 * A shortest way over the tiles that an object may enter, wide enough for its body. It takes no
 * account of solid objects, reaches up to 62 tiles each way, and allocates nothing.
 */
export class Path extends Serializable {
  /** The cell that the body's top left tile heads for. */
  private column: i32 = 0;
  private row: i32 = 0;
  private goalColumn: i32 = 0;
  private goalRow: i32 = 0;
  /** The steps after that cell, two bits each. When they run out, it searches again. */
  private directions: i32 = 0;
  private remembered: i32 = 0;
  private effort: i32 = 0;
  private steps: i32 = 0;

  /** How many tiles are still to go; 0 when it has arrived, or found no way. */
  get length(): i32 {
    return this.steps;
  }

  /**
   * Looks for a way from the object to a pixel, and returns whether there is one. It gives up
   * after `effort` tiles, which bounds the time that it takes.
   */
  find(mover: GameObject, x: i32, y: i32, effort: i32 = 250): bool {
    const terrain = mover.level.terrain;
    this.goalColumn = firstCell(x, mover._bodyWidth, terrain.tileWidth);
    this.goalRow = firstCell(y, mover._bodyHeight, terrain.tileHeight);
    this.effort = effort;
    return this.search(mover);
  }

  /** Moves the object up to `distance` pixels along the way. Returns whether there is more to go. */
  follow(mover: GameObject, distance: f32): bool {
    if (!this.steps) return false;
    const terrain = mover.level.terrain;
    const dx = middleOf(this.column, mover._bodyWidth, terrain.tileWidth) - mover.centerX;
    const dy = middleOf(this.row, mover._bodyHeight, terrain.tileHeight) - mover.centerY;
    const left = mover._left;
    const top = mover._top;
    mover.move(clamp<f32>(<f32>dx, -distance, distance), clamp<f32>(<f32>dy, -distance, distance));
    if (mover._left != left + dx || mover._top != top + dy) return true;
    if (!--this.steps) return false;
    if (!this.remembered) return this.search(mover);
    this.takeStep();
    return true;
  }

  serialize(out: DataStream): void {
    this.transfer(out, false);
  }

  deserialize(data: DataStream): void {
    this.transfer(data, true);
  }

  getDataSize(): i32 {
    return offsetof<Path>();
  }

  private transfer(stream: DataStream, reading: bool): void {
    const fields = changetype<usize>(this);
    for (let field = fields; field < fields + offsetof<Path>(); field += 4) {
      if (reading) store<i32>(field, stream.readI32());
      else stream.writeI32(load<i32>(field));
    }
  }

  private search(mover: GameObject): bool {
    const terrain = mover.level.terrain;
    PathSearch.passable = mover.passable | TileType.Platform;
    PathSearch.extraColumns = (<i32>mover._bodyWidth - 1) / terrain.tileWidth;
    PathSearch.extraRows = (<i32>mover._bodyHeight - 1) / terrain.tileHeight;
    let column = firstCell(mover.centerX, mover._bodyWidth, terrain.tileWidth);
    let row = firstCell(mover.centerY, mover._bodyHeight, terrain.tileHeight);
    this.column = column;
    this.row = row;
    this.steps = this.directions = 0;
    if (!PathSearch.run(terrain, column, row, this.goalColumn, this.goalRow, this.effort)) {
      return false;
    }
    for (; column != this.goalColumn || row != this.goalRow; this.steps++) {
      const direction = PathSearch.directionAt(column, row);
      if (this.steps < REMEMBERED_STEPS) this.directions |= direction << (this.steps << 1);
      column += directionX(direction);
      row += directionY(direction);
    }
    this.remembered = min(this.steps, REMEMBERED_STEPS);
    if (this.steps) this.takeStep();
    return true;
  }

  private takeStep(): void {
    this.column += directionX(this.directions & 3);
    this.row += directionY(this.directions & 3);
    this.directions >>>= 2;
    this.remembered--;
  }
}

/** The first of the cells that a body of this size covers, with its middle about at a pixel. */
function firstCell(middle: i32, size: i32, tile: i32): i32 {
  return floorDivide(middle - middleOf(0, size, tile) + (tile >> 1), tile);
}

/** The middle of the cells that a body of this size covers, from `cell` on. */
function middleOf(cell: i32, size: i32, tile: i32): i32 {
  return ((cell * 2 + 1 + (size - 1) / tile) * tile) >> 1;
}
