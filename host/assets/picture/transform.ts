import type { Picture } from "../model";
import { createPicture, wordsOf, type Rectangle } from "./picture";

/** The diagonal flip swaps x and y, and comes before the other two. */
export interface Flips {
  x?: boolean;
  y?: boolean;
  diagonal?: boolean;
}

export function flip(picture: Picture, flips: Flips): Picture {
  if (!flips.x && !flips.y && !flips.diagonal) return picture;
  const width = flips.diagonal ? picture.height : picture.width;
  const height = flips.diagonal ? picture.width : picture.height;
  const flipped = createPicture(width, height);
  const [from, to] = [wordsOf(picture), wordsOf(flipped)];
  for (let y = 0; y < height; y++) {
    const row = flips.y ? height - 1 - y : y;
    for (let x = 0; x < width; x++) {
      const column = flips.x ? width - 1 - x : x;
      to[y * width + x] = from[flips.diagonal ? column * height + row : row * width + column];
    }
  }
  return flipped;
}

/** A box, given from a pivot and turned clockwise about it. */
export interface Placement {
  pivotX: number;
  pivotY: number;
  box: Rectangle;
  degrees: number;
}

/** The whole pixels whose centres a placed box can cover. */
export function boundsOf({ pivotX, pivotY, box, degrees }: Placement): Rectangle {
  const [sin, cos] = sineAndCosine(degrees);
  const corners = [box.x, box.x + box.width].flatMap((x) =>
    [box.y, box.y + box.height].map((y) => [x * cos - y * sin, x * sin + y * cos]),
  );
  const xs = corners.map(([x]) => Math.round(pivotX + x));
  const ys = corners.map(([, y]) => Math.round(pivotY + y));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** A centre that falls between two pixels takes the first, as it does in the editors. */
const TIE_BREAK: number = 1e-6;

/** Stretches a picture over a placed box, without smoothing, and returns the part in `area`. */
export function project(picture: Picture, placement: Placement, area: Rectangle): Picture {
  const { box } = placement;
  const [sin, cos] = sineAndCosine(placement.degrees);
  const result = createPicture(area.width, area.height);
  const [from, to] = [wordsOf(picture), wordsOf(result)];
  const [scaleX, scaleY] = [picture.width / box.width, picture.height / box.height];
  for (let row = 0; row < area.height; row++) {
    const y = area.y + row + 0.5 - placement.pivotY;
    for (let column = 0; column < area.width; column++) {
      const x = area.x + column + 0.5 - placement.pivotX;
      const u = Math.floor((x * cos + y * sin - box.x) * scaleX - TIE_BREAK);
      const v = Math.floor((y * cos - x * sin - box.y) * scaleY - TIE_BREAK);
      if (u < 0 || v < 0 || u >= picture.width || v >= picture.height) continue;
      to[row * area.width + column] = from[v * picture.width + u];
    }
  }
  return result;
}

/** Exact at right angles. */
function sineAndCosine(degrees: number): number[] {
  const radians = (degrees * Math.PI) / 180;
  return [Math.sin(radians), Math.cos(radians)].map((value) => Math.round(value * 1e12) / 1e12);
}
