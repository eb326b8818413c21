import { Refusal } from "./refusal";

export const MAX_PICTURE_SIDE: number = 8192;
export const MAX_PICTURE_PIXELS: number = 4096 * 4096;
/** All that one file may make an importer decode and draw. */
export const MAX_WORK_PIXELS: number = 4 * MAX_PICTURE_PIXELS;
export const MAX_FRAMES: number = 4096;
/** Over all the tags of a file. */
export const MAX_TAGGED_FRAMES: number = 65535;
export const MAX_TILE_FRAMES: number = 256;
export const MAX_MAP_SIDE: number = 4096;
/** Over all the layers of a map. */
export const MAX_MAP_CELLS: number = 16 * 1024 * 1024;
export const MAX_TILE_SIDE: number = 256;
export const MAX_LAYERS: number = 255;
export const MAX_TILES: number = 65535;
export const MAX_OBJECTS: number = 65535;

/** Refuses `count` of `things` when that is more than `limit`. */
export function checkLimit(count: number, limit: number, things: string): void {
  if (count <= limit) return;
  throw new Refusal(`${count} ${things} are over the limit of ${limit}. Use fewer.`);
}

/** What a picture costs however small it is, so that a flood of tiny ones ends soon too. */
const LEAST_COST: number = 256;
const LOOK_UP_COST: number = 8;
const RECORD_COST: number = 64;

/** Bounds the time and memory that one file can cost. */
export class WorkBudget {
  private left: number = MAX_WORK_PIXELS;

  spend(pixels: number): void {
    this.take(Math.max(pixels, LEAST_COST));
  }

  /** For finding a picture that was drawn before. */
  spendOnLookUp(): void {
    this.take(LOOK_UP_COST);
  }

  /** For properties and the like, which a template can multiply. */
  spendOnRecords(count: number): void {
    this.take(count * RECORD_COST);
  }

  private take(cost: number): void {
    this.left -= cost;
    if (this.left >= 0) return;
    throw new Refusal(
      `its frames, layers and objects add up to over the limit of ${MAX_WORK_PIXELS} pixels of work. ` +
        "Make it smaller, or split it into several files.",
    );
  }
}
