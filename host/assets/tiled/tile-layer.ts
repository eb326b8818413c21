import type { Brush } from "../map/source-map";
import type { Chunk } from "./cells";
import { GID_MASK } from "./library";
import type { TiledMap } from "./schema";
import type { PlacedStamp } from "./tile-stamps";

/** Puts down a layer's tiles in the map's render order, which decides how large ones overlap. */
export function paintTiles(
  chunks: Chunk[],
  { map, stampOf }: { map: TiledMap; stampOf: (gid: number) => PlacedStamp },
  brush: Brush,
): void {
  const stamps = new Map<number, PlacedStamp>();
  const isLeftward = map.renderorder.startsWith("left");
  const rows = chunks.flatMap((chunk) =>
    Array.from({ length: chunk.height }, (_, row) => ({ chunk, row })),
  );
  const [across, down] = [isLeftward ? -1 : 1, map.renderorder.endsWith("up") ? -1 : 1];
  rows.sort(
    (a, b) => down * (a.chunk.y + a.row - b.chunk.y - b.row) || across * (a.chunk.x - b.chunk.x),
  );
  for (const { chunk, row } of rows) {
    for (let step = 0; step < chunk.width; step++) {
      const column = isLeftward ? chunk.width - 1 - step : step;
      const gid = chunk.gids[row * chunk.width + column];
      if ((gid & GID_MASK) === 0) continue;
      let placed = stamps.get(gid | 0);
      if (!placed) stamps.set(gid | 0, (placed = stampOf(gid)));
      brush(
        placed.stamp,
        (chunk.x + column) * map.tilewidth + placed.x,
        (chunk.y + row) * map.tileheight + placed.y,
      );
    }
  }
}
