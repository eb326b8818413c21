import type { Images } from "../map/images";
import type { MapContext, Stamp } from "../map/source-map";
import { applyTint, fade } from "../picture/color";
import { contains, crop } from "../picture/picture";
import { flip } from "../picture/transform";
import { Refusal } from "../refusal";
import { cellRectangle } from "../sprite/sheet";
import { still } from "../timing";
import type { LdtkTile, LdtkTileset } from "./schema";

const FLIP_X: number = 1;
const FLIP_Y: number = 2;

/** Makes stamps of the tiles of one of LDtk's tilesets. */
export class LdtkTiles {
  private readonly stamps: Map<string, Stamp> = new Map();
  private readonly names: Map<number | undefined, string> = new Map();
  private readonly types: Map<number | undefined, number> = new Map();

  constructor(
    readonly tileset: LdtkTileset,
    private readonly origin: { file: string; images: Images },
    private readonly context: MapContext,
  ) {
    for (const { tileId, data } of tileset.customData) {
      const name = /^name *[:=](.+)$/im.exec(data)?.[1].trim();
      if (name) this.names.set(tileId, name);
    }
    for (const { enumValueId, tileIds } of tileset.enumTags) {
      const type = context.vocabulary.findType(enumValueId);
      if (type !== undefined) for (const id of tileIds) this.types.set(id, type);
    }
  }

  /** The tiles that their custom data names. */
  named(): Stamp[] {
    const { tileGridSize, padding, spacing, __cWid } = this.tileset;
    const layout = { width: tileGridSize, height: tileGridSize, margin: padding, spacing };
    return [...this.names.keys()].map((t) => {
      const { x, y } = cellRectangle(layout, __cWid, t!);
      return this.stampOf({ src: [x, y], f: 0, t }, 1);
    });
  }

  stampOf({ src: [x, y], f, t }: Pick<LdtkTile, "src" | "f" | "t">, opacity: number): Stamp {
    const key = `${x},${y},${f},${opacity}`;
    if (this.stamps.has(key)) return this.stamps.get(key)!;
    const { identifier, relPath, tileGridSize: size } = this.tileset;
    if (!relPath) {
      throw new Refusal(
        `tileset "${identifier}" has no picture file. Draw with a tileset of your own.`,
      );
    }
    const sheet = this.origin.images.get(this.origin.file, relPath);
    const area = { x, y, width: size, height: size };
    // LDtk counts the part of a tile at the sheet's edge as a tile.
    if (!contains(sheet, { x, y, width: 1, height: 1 })) {
      throw new Refusal(
        `a tile lies outside "${relPath}". Open the project in LDtk and save it again.`,
      );
    }
    this.context.budget.spend(size * size);
    const picture = applyTint(
      flip(crop(sheet, area), { x: !!(f & FLIP_X), y: !!(f & FLIP_Y) }),
      fade(opacity),
    );
    const type = this.types.get(t);
    const stamp: Stamp = {
      frames: still(picture),
      name: f === 0 && opacity === 1 ? this.names.get(t) : undefined,
      terrain: type === undefined ? undefined : { type, footprint: { ...area, x: 0, y: 0 } },
    };
    this.stamps.set(key, stamp);
    return stamp;
  }
}
