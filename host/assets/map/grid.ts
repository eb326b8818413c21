import { NO_TILE_TYPE } from "../../../assembly/interface/assets";
import type { WorkBudget } from "../limits";
import type { Frame } from "../model";
import { drawOver } from "../picture/composite";
import { copyPicture, crop, hasAlpha, type Rectangle } from "../picture/picture";
import { mapFrames, playTogether } from "../timing";
import type { Stamp } from "./source-map";

export interface GridShape {
  columns: number;
  rows: number;
  tileWidth: number;
  tileHeight: number;
}

/** Cuts stamps of any size and place into cells. Equal work is done once. */
export class Grid {
  /** By cell: an index into `looks`, where 0 is nothing. */
  readonly cells: Uint32Array;
  readonly types: Uint8Array;
  readonly looks: Stamp[] = [{ frames: [] }];
  hasTypes: boolean = false;
  private readonly numbers: Map<Stamp, number> = new Map();
  private readonly overlays: Map<string, number> = new Map();

  constructor(
    readonly shape: GridShape,
    private readonly budget: WorkBudget,
  ) {
    this.cells = new Uint32Array(shape.columns * shape.rows);
    this.types = new Uint8Array(this.cells.length).fill(NO_TILE_TYPE);
  }

  put(stamp: Stamp, x: number, y: number): void {
    if (stamp.terrain) this.mark(stamp.terrain.type, stamp.terrain.footprint, x, y);
    if (stamp.frames.length === 0) return;
    const { columns, rows, tileWidth, tileHeight } = this.shape;
    const { width, height } = stamp.frames[0].picture;
    let number = this.numbers.get(stamp);
    if (number === undefined) this.numbers.set(stamp, (number = this.looks.push(stamp) - 1));
    const fits = width === tileWidth && height === tileHeight;
    const [left, right] = [
      Math.max(0, Math.floor(x / tileWidth)),
      Math.min(columns, (x + width) / tileWidth),
    ];
    const bottom = Math.min(rows, (y + height) / tileHeight);
    for (let row = Math.max(0, Math.floor(y / tileHeight)); row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const cell = row * columns + column;
        const [dx, dy] = [x - column * tileWidth, y - row * tileHeight];
        const isPlain = fits && dx === 0 && dy === 0 && this.cells[cell] === 0;
        this.cells[cell] = isPlain ? number : this.overlay(this.cells[cell], number, dx, dy);
      }
    }
  }

  private mark(type: number, footprint: Rectangle, x: number, y: number): void {
    const { columns, rows, tileWidth, tileHeight } = this.shape;
    const [left, top] = [(x + footprint.x) / tileWidth - 0.5, (y + footprint.y) / tileHeight - 0.5];
    const right = Math.min(columns, left + footprint.width / tileWidth);
    const bottom = Math.min(rows, top + footprint.height / tileHeight);
    for (let row = Math.max(0, Math.ceil(top)); row < bottom; row++) {
      if (row >= top + 1) this.budget.spendOnLookUp();
      for (let column = Math.max(0, Math.ceil(left)); column < right; column++) {
        if (column >= left + 1) this.budget.spendOnLookUp();
        this.types[row * columns + column] = type;
      }
    }
    this.hasTypes = true;
  }

  private overlay(under: number, over: number, x: number, y: number): number {
    this.budget.spendOnLookUp();
    const key = `${under},${over},${x},${y}`;
    let number = this.overlays.get(key);
    if (number === undefined) {
      const frames = this.draw(this.looks[under].frames, this.looks[over].frames, x, y);
      number = frames ? this.looks.push({ frames }) - 1 : under;
      this.overlays.set(key, number);
    }
    return number;
  }

  private draw(under: Frame[], over: Frame[], x: number, y: number): Frame[] | undefined {
    const { tileWidth: width, tileHeight: height } = this.shape;
    this.budget.spend(width * height * over.length);
    const piece = mapFrames(over, (picture) => crop(picture, { x: -x, y: -y, width, height }));
    if (!piece.some(({ picture }) => hasAlpha(picture, 1, 255))) return undefined;
    if (under.length === 0) return piece;
    return playTogether([under, piece], ([lower, upper]) => {
      this.budget.spend(width * height);
      const canvas = copyPicture(lower);
      drawOver(canvas, upper, { x: 0, y: 0 });
      return canvas;
    });
  }
}
