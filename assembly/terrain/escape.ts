import { floorDivide } from "../math/numbers";
import { GameObject } from "../objects/game-object";
import { Sweep } from "./sweep";
import { TileType } from "./tile-type";

/** How many tiles each way a body looks for room. Buried deeper, it stays where it is. */
const ESCAPE_TILES: i32 = 3;

/** Shifts the sweep's box out of any wall that it overlaps, by the shortest way; upward on a tie. */
export function escapeWalls(object: GameObject): void {
  const terrain = object._home()._terrain;
  const passable = object._passable | TileType.Platform;
  const left = Sweep.left;
  const top = Sweep.top;
  const width: i32 = object._bodyWidth;
  const height: i32 = object._bodyHeight;
  if (terrain._allowsPixels(left, top, width, height, passable)) return;
  let shortest = i32.MAX_VALUE;
  for (let down = -ESCAPE_TILES; down <= ESCAPE_TILES; down++) {
    const y = aligned(top, height, terrain.tileHeight, down);
    for (let across = -ESCAPE_TILES; across <= ESCAPE_TILES; across++) {
      const x = aligned(left, width, terrain.tileWidth, across);
      const distance = abs(x - left) + abs(y - top);
      if (distance >= shortest || !terrain.allows(x, y, width, height, passable)) continue;
      shortest = distance;
      Sweep.left = x;
      Sweep.top = y;
    }
  }
}

/** The position that has just left `cells` of the covered cells behind, forward or backward. */
function aligned(position: i32, size: i32, tile: i32, cells: i32): i32 {
  if (!cells) return position;
  if (cells > 0) return (floorDivide(position, tile) + cells) * tile;
  return (floorDivide(position + size - 1, tile) + 1 + cells) * tile - size;
}
