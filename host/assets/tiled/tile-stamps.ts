import type { MapContext, Stamp } from "../map/source-map";
import type { Frame } from "../model";
import { applyTint, isWhite } from "../picture/color";
import type { Color, Rectangle } from "../picture/picture";
import { boundsOf, flip, project, type Placement } from "../picture/transform";
import { within } from "../refusal";
import { mapFrames } from "../timing";
import type { Style } from "./layer-tree";
import type { TileReference } from "./library";
import { findText } from "./properties";
import type { TiledMap } from "./schema";

/** A stamp, and where its corner lies. */
export interface PlacedStamp {
  stamp: Stamp;
  x: number;
  y: number;
}

/** Makes stamps of Tiled's tiles, as cells and as objects show them. */
export class TileStamps {
  constructor(
    private readonly map: TiledMap,
    private readonly context: MapContext,
  ) {}

  /** A tile as a cell at the origin shows it: standing on the cell's bottom left corner. */
  inCell(tile: TileReference, style: Style): PlacedStamp {
    const { tileset, id, flips } = tile;
    return within(tileset.describe(id), () => {
      const { tilewidth, tileheight } = this.map;
      const own = tileset.framesOf(id)[0].picture;
      let { width, height } =
        tileset.settings.tilerendersize === "grid" ? { width: tilewidth, height: tileheight } : own;
      if (flips.diagonal) [width, height] = [height, width];
      const box = { x: 0, y: tileheight - height, width, height };
      const { stamp, x, y } = this.place(
        tile,
        { pivotX: 0, pivotY: 0, degrees: 0, box },
        style.tint,
      );
      const type = this.context.vocabulary.type(this.terrainOf(tile) || style.terrain);
      const footprint = { x: -x, y: -y, width: tilewidth, height: tileheight };
      if (type !== undefined) stamp.terrain = { type, footprint };
      const isPlain = !flips.x && !flips.y && !flips.diagonal && isWhite(style.tint);
      if (isPlain && this.fillsCell(stamp, x, y) && (this.terrainOf(tile) || !style.terrain)) {
        stamp.name = findText(tileset.details.get(id)?.properties ?? [], "name") || undefined;
      }
      return { stamp, x, y };
    });
  }

  /** A tile stretched over a box, flipped and tinted. */
  place({ tileset, id, flips }: TileReference, placement: Placement, tint: Color): PlacedStamp {
    const { tileoffset, fillmode } = tileset.settings;
    const source = tileset.framesOf(id);
    const { picture } = source[0];
    const [width, height] = flips.diagonal
      ? [picture.height, picture.width]
      : [picture.width, picture.height];
    const fitted = fillmode === "stretch" ? placement.box : fitInside(placement.box, width, height);
    const x = fitted.x + (tileoffset.x * fitted.width) / width;
    const box = { ...fitted, x, y: fitted.y + (tileoffset.y * fitted.height) / height };
    const bounds = boundsOf({ ...placement, box });
    const isStretched = placement.degrees !== 0 || box.width !== width || box.height !== height;
    let frames: Frame[] = [];
    if (bounds.width > 0 && bounds.height > 0) {
      frames = mapFrames(source, (frame) => {
        this.context.budget.spend(Math.max(bounds.width * bounds.height, width * height));
        const shown = applyTint(flip(frame, flips), tint);
        return isStretched ? project(shown, { ...placement, box }, bounds) : shown;
      });
    }
    return { stamp: { frames }, x: bounds.x, y: bounds.y };
  }

  /** The name of a tile's terrain type, or "". */
  terrainOf({ tileset, id }: TileReference): string {
    return findText(tileset.details.get(id)?.properties ?? [], "terrain") || tileset.classOf(id);
  }

  private fillsCell({ frames }: Stamp, x: number, y: number): boolean {
    const picture = frames[0]?.picture;
    return (
      x === 0 &&
      y === 0 &&
      picture?.width === this.map.tilewidth &&
      picture.height === this.map.tileheight
    );
  }
}

function fitInside(box: Rectangle, ownWidth: number, ownHeight: number): Rectangle {
  const scale = Math.min(box.width / ownWidth, box.height / ownHeight);
  const [width, height] = [ownWidth * scale, ownHeight * scale];
  return {
    x: box.x + (box.width - width) / 2,
    y: box.y + (box.height - height) / 2,
    width,
    height,
  };
}
