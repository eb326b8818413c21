import { checkLimit, MAX_TILE_FRAMES } from "../limits";
import type { Images } from "../map/images";
import type { MapContext } from "../map/source-map";
import type { Frame, Picture } from "../model";
import { contains, crop } from "../picture/picture";
import { Refusal } from "../refusal";
import { cellRectangle, countCells } from "../sprite/sheet";
import { project } from "../picture/transform";
import { still, toFrames } from "../timing";
import type { TiledTile, TiledTileset } from "./schema";

/** A sheet of tiles or a collection of pictures. Only the tiles that are asked for are cut. */
export class Tileset {
  readonly details: Map<number, TiledTile>;
  private readonly frames: Map<number, Frame[]> = new Map();

  constructor(
    readonly settings: TiledTileset,
    private readonly file: string,
    private readonly images: Images,
    private readonly context: MapContext,
  ) {
    this.details = new Map(settings.tiles.map((tile) => [tile.id, tile]));
  }

  /** How a tile is called in messages. */
  describe(id: number): string {
    return `tile ${id} of tileset "${this.settings.name}"`;
  }

  classOf(id: number): string {
    const tile = this.details.get(id);
    return (tile?.class || tile?.type || "").trim();
  }

  framesOf(id: number): Frame[] {
    if (!this.frames.has(id)) this.frames.set(id, this.animate(id));
    return this.frames.get(id)!;
  }

  private animate(id: number): Frame[] {
    const own = this.pictureOf(id);
    const animation = this.details.get(id)?.animation ?? [];
    if (animation.length === 0) return still(own);
    checkLimit(animation.length, MAX_TILE_FRAMES, "frames");
    // Tiled shows every frame at the size of the animated tile.
    const box = { x: 0, y: 0, width: own.width, height: own.height };
    const fit = (picture: Picture): Picture => {
      if (picture.width === own.width && picture.height === own.height) return picture;
      this.context.budget.spend(own.width * own.height);
      return project(picture, { pivotX: 0, pivotY: 0, degrees: 0, box }, box);
    };
    return toFrames(
      animation.map(({ tileid, duration }) => ({
        picture: fit(this.pictureOf(tileid)),
        milliseconds: duration,
      })),
    );
  }

  private pictureOf(id: number): Picture {
    const { settings } = this;
    const tile = this.details.get(id);
    let picture, part;
    if (tile?.image) {
      picture = this.images.get(this.file, tile.image, tile.transparentcolor);
      part = {
        x: tile.x,
        y: tile.y,
        width: tile.width || picture.width,
        height: tile.height || picture.height,
      };
    } else if (settings.image) {
      picture = this.images.get(this.file, settings.image, settings.transparentcolor);
      const layout = { ...settings, width: settings.tilewidth, height: settings.tileheight };
      part = cellRectangle(layout, countCells(picture, layout).columns, id);
    }
    if (!picture || !part || !contains(picture, part)) {
      throw new Refusal(
        `the tileset has no picture for tile ${id}. If its image has shrunk, restore that; ` +
          "otherwise erase the tile, which Tiled shows as a red cross.",
      );
    }
    this.context.budget.spend(part.width * part.height);
    return crop(picture, part);
  }
}
