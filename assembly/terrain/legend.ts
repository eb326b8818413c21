import { Sprite } from "../assets/sprite";
import { Fault } from "../interface/faults";
import { raise } from "../support/fault";
import { checkCellType, TileType } from "./tile-type";

/** A cell keeps the index of its meaning in one byte, and 0 is taken. */
const MAX_CHARACTERS: i32 = 255;

/** What one character stands for. */
export class Meaning {
  unit: i32 = -1;
  type: i32 = TileType.Ground;
  sprite: Sprite | null = null;
  classID: i32 = 0;
}

/** What the characters mean in a level that is written as text. See `Level.loadText`. */
export class Legend {
  /** @internal The first is for the cells past the end of a short row. */
  readonly _meanings: Meaning[] = [new Meaning()];
  /** The side of a cell in pixels. */
  readonly tileSize: i32;

  /** Makes a legend without any characters. */
  constructor(tileSize: i32 = 16) {
    this.tileSize = tileSize;
  }

  /**
   * Gives one character a TileType, the sprite that its cells show, and the ClassID of an object
   * that starts on each of them. Returns the legend, so that calls can be chained.
   */
  add(character: string, type: i32, sprite: Sprite | null = null, classID: i32 = 0): Legend {
    const unit = character.charCodeAt(0);
    if (character.length != 1 || this._indexOf(unit) || this._meanings.length > MAX_CHARACTERS) {
      raise(Fault.BadLegend, MAX_CHARACTERS, 0, character);
    }
    checkCellType(type);
    this._meanings.push({ unit, type, sprite, classID });
    return this;
  }

  /** @internal 0 if it lacks the character. */
  _indexOf(unit: i32): i32 {
    let index = this._meanings.length - 1;
    while (index && this._meanings[index].unit != unit) index--;
    return index;
  }
}
