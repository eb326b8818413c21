import { validate } from "../../project/json-file";
import { resolveReference } from "../../project/user-file";
import { Images } from "../map/images";
import type { MapContext } from "../map/source-map";
import type { Flips } from "../picture/transform";
import { aboutFile, Refusal } from "../refusal";
import { readDocument } from "./document";
import { templateSchema, tilesetSchema, type TiledObject, type TilesetEntry } from "./schema";
import { Tileset } from "./tileset";

const FLIP_X: number = 0x80000000;
const FLIP_Y: number = 0x40000000;
const FLIP_DIAGONAL: number = 0x20000000;
/** The fourth flag turns hexagons, and means nothing on other maps. */
export const GID_MASK: number = 0x0fffffff;

/** What a global tile id stands for. */
export interface TileReference {
  tileset: Tileset;
  id: number;
  flips: Flips;
}

/** An object with its template filled in. */
export interface ResolvedObject extends TiledObject {
  tile?: TileReference;
}

interface Range {
  firstgid: number;
  tileset: Tileset;
}

/** The files that a map draws on: tilesets, templates and pictures. */
export class Library {
  readonly images: Images;
  private readonly external: Map<string, Tileset> = new Map();
  private readonly templates: Map<string, ResolvedObject> = new Map();
  private readonly ranges: Range[];

  constructor(
    readonly mapFile: string,
    entries: TilesetEntry[],
    private readonly context: MapContext,
  ) {
    this.images = new Images(context);
    this.ranges = entries
      .map((entry) => this.open(entry, mapFile))
      .sort((a, b) => a.firstgid - b.firstgid);
  }

  get tilesets(): Tileset[] {
    return this.ranges.map(({ tileset }) => tileset);
  }

  tile(gid: number, ranges: Range[] = this.ranges): TileReference {
    const number = gid & GID_MASK;
    const range = ranges.findLast(({ firstgid }) => firstgid <= number);
    if (!range) throw new Refusal(`tile ${number} is in no tileset. Add its tileset, or erase it.`);
    const flips = { x: !!(gid & FLIP_X), y: !!(gid & FLIP_Y), diagonal: !!(gid & FLIP_DIAGONAL) };
    return { tileset: range.tileset, id: number - range.firstgid, flips };
  }

  resolve(object: TiledObject): ResolvedObject {
    const base = object.template ? this.template(object.template) : undefined;
    this.context.budget.spendOnRecords(base?.properties.length ?? 0);
    return {
      ...base,
      ...object,
      name: object.name || base?.name,
      class: (object.class || object.type || base?.class || base?.type || "").trim(),
      tile: (object.gid ?? 0) & GID_MASK ? this.tile(object.gid!) : base?.tile,
      properties: [...(base?.properties ?? []), ...object.properties],
    };
  }

  private template(reference: string): ResolvedObject {
    if (!this.templates.has(reference)) {
      const file = resolveReference(this.mapFile, reference);
      this.templates.set(
        reference,
        aboutFile(file, () => this.readTemplate(file)),
      );
    }
    return this.templates.get(reference)!;
  }

  private readTemplate(file: string): ResolvedObject {
    const { object, tileset } = readDocument(
      file,
      { name: "template", schema: templateSchema },
      this.context.sources,
    );
    if (object.template) {
      throw new Refusal(
        "a template cannot be made from a template, or from itself. Detach it in Tiled.",
      );
    }
    const ranges = tileset ? [this.open(tileset, file)] : [];
    return { ...object, tile: object.gid ? this.tile(object.gid, ranges) : undefined };
  }

  private open(entry: TilesetEntry, referrer: string): Range {
    const { firstgid, source } = entry;
    if (source === undefined) {
      const settings = validate(entry, tilesetSchema, referrer);
      return { firstgid, tileset: new Tileset(settings, referrer, this.images, this.context) };
    }
    const file = resolveReference(referrer, source);
    if (!this.external.has(file)) {
      const settings = readDocument(
        file,
        { name: "tileset", schema: tilesetSchema },
        this.context.sources,
      );
      this.external.set(file, new Tileset(settings, file, this.images, this.context));
    }
    return { firstgid, tileset: this.external.get(file)! };
  }
}
