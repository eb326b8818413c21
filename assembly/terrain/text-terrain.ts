import { Draw } from "../graphics/draw";
import { Screen } from "../graphics/screen";
import { Fault } from "../interface/faults";
import { raise } from "../support/fault";
import { link, Use } from "../support/features";
import { Legend, Meaning } from "./legend";
import { CHUNK_CELLS, CHUNK_SIDE, Terrain } from "./terrain";

/** A terrain whose cells come from text, so that they are its originals and not changes. */
export class TextTerrain extends Terrain {
  private readonly meanings: Meaning[];
  /** Indexes of `meanings`, row by row. */
  private readonly cells: StaticArray<u8>;

  constructor(lines: string[], legend: Legend) {
    const size = legend.tileSize;
    const columns = lines.reduce((most: i32, line: string): i32 => max(most, line.length), 0);
    super(columns * size, lines.length * size, size, size);
    this.meanings = legend._meanings;
    this.cells = new StaticArray<u8>(columns * lines.length);
    for (let row = 0; row < lines.length; row++) {
      const line = lines[row];
      for (let column = 0; column < line.length; column++) {
        const index = legend._indexOf(line.charCodeAt(column));
        if (!index) raise(Fault.BadTerrainText, row + 1, column + 1, line.charAt(column));
        this.cells[row * columns + column] = <u8>index;
      }
    }
    link(Use.tiles);
    link(Use.textLevels);
    this._isText = true;
    this._enableTypes();
  }

  meaningAt(column: i32, row: i32): Meaning {
    return unchecked(this.meanings[this.cells[row * this.columns + column]]);
  }

  _readChunk(chunk: i32, target: usize): void {
    const across = (this.columns + CHUNK_SIDE - 1) / CHUNK_SIDE;
    for (let cell = 0; cell < CHUNK_CELLS; cell++) {
      const column = (chunk % across) * CHUNK_SIDE + (cell % CHUNK_SIDE);
      const row = (chunk / across) * CHUNK_SIDE + cell / CHUNK_SIDE;
      const inside = this.contains(column, row);
      store<u8>(target + cell, inside ? ctz(this.meaningAt(column, row).type) : 0);
    }
  }

  _draw(above: bool, cameraX: i32, cameraY: i32): void {
    if (above) return;
    const size = this.tileWidth;
    const firstColumn = max(0, this.columnAt(cameraX));
    const endColumn = min(this.columns, this.columnAt(cameraX + Screen.width - 1) + 1);
    const endRow = min(this.rows, this.rowAt(cameraY + Screen.height - 1) + 1);
    for (let row = max(0, this.rowAt(cameraY)); row < endRow; row++) {
      for (let column = firstColumn; column < endColumn; column++) {
        const sprite = this.meaningAt(column, row).sprite;
        if (sprite) Draw.sprite(sprite, column * size - cameraX, row * size - cameraY);
      }
    }
  }
}
