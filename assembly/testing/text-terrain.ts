import { CHUNK_SHIFT } from "../interface/assets";
import { Fault } from "../interface/faults";
import { raise } from "../support/fault";
import { link, Use } from "../support/features";
import { CHUNK_CELLS, CHUNK_SIDE, Terrain } from "../terrain/terrain";
import { TileType } from "../terrain/tile-type";

const FIRST_DIGIT: i32 = 48;

/** A terrain whose types come from text, so that they are its originals and not changes. */
export class TextTerrain extends Terrain {
  private readonly types: StaticArray<u8>;

  constructor(lines: string[], tileSize: i32, ownTypes: i32[]) {
    const columns = lines.length ? lines[0].length : 0;
    super(columns * tileSize, lines.length * tileSize, tileSize, tileSize);
    const down = (lines.length + CHUNK_SIDE - 1) >> CHUNK_SHIFT;
    const across = (columns + CHUNK_SIDE - 1) >> CHUNK_SHIFT;
    this.types = new StaticArray<u8>(down * across * CHUNK_CELLS);
    for (let row = 0; row < lines.length; row++) {
      for (let column = 0; column < max(columns, lines[row].length); column++) {
        const type = column < columns ? typeOf(lines[row].charCodeAt(column), ownTypes) : 0;
        if (!type) raise(Fault.BadTerrainText, row + 1, column + 1);
        this.types[this._cellKey(column, row)] = <u8>ctz(type);
      }
    }
    link(Use.tiles);
    this._enableTypes();
  }

  _readChunk(chunk: i32, target: usize): void {
    memory.copy(target, changetype<usize>(this.types) + chunk * CHUNK_CELLS, CHUNK_CELLS);
  }
}

function typeOf(unit: i32, ownTypes: i32[]): i32 {
  if (unit == ".".charCodeAt(0)) return TileType.Ground;
  if (unit == "~".charCodeAt(0)) return TileType.Water;
  if (unit == "%".charCodeAt(0)) return TileType.Mud;
  if (unit == "#".charCodeAt(0)) return TileType.Wall;
  if (unit == "-".charCodeAt(0)) return TileType.Platform;
  return <u32>(unit - FIRST_DIGIT) < <u32>ownTypes.length ? ownTypes[unit - FIRST_DIGIT] : 0;
}
