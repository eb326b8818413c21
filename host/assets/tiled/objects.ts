import { checkObjectBox, setProperty } from "../map/properties";
import type { Brush, MapContext } from "../map/source-map";
import type { PlacedObject } from "../model";
import { fade, multiplyColors } from "../picture/color";
import { union, type Rectangle } from "../picture/picture";
import { boundsOf, type Placement } from "../picture/transform";
import { within } from "../refusal";
import type { Style } from "./layer-tree";
import type { ResolvedObject } from "./library";
import { convertProperties } from "./properties";
import { ALIGNMENTS } from "./schema";
import type { PlacedStamp, TileStamps } from "./tile-stamps";

/** Turns Tiled's objects into those of the game, and into scenery. */
export class ObjectReader {
  private readonly scenery: Map<string, PlacedStamp> = new Map();
  private readonly numbers: Map<unknown, number> = new Map();

  constructor(
    private readonly stamps: TileStamps,
    private readonly context: MapContext,
  ) {}

  toPlaced(object: ResolvedObject, style: Style, indexOfId: Map<unknown, number>): PlacedObject {
    return within(describeObject(object), () => {
      const inherited = object.tile?.tileset.details.get(object.tile.id)?.properties ?? [];
      const properties = convertProperties([...inherited, ...object.properties], indexOfId);
      this.context.budget.spendOnRecords(
        properties.size + (object.polygon ?? object.polyline ?? []).length,
      );
      const placement = placementOf(object, style);
      const bounds = boundsOf(placement);
      checkObjectBox(bounds);
      for (const [name, value] of Object.entries(extrasOf(object, placement, bounds))) {
        if (!properties.has(name)) setProperty(properties, name, value);
      }
      const classId = this.context.vocabulary.classId(this.classOf(object), "clear the class");
      const editorId = object.id ? String(object.id) : undefined;
      return { classId, editorId, name: object.name ?? "", ...bounds, properties };
    });
  }

  /** Draws a tile object that no class of the game will draw. */
  paint(object: ResolvedObject, style: Style, brush: Brush): void {
    const { tile } = object;
    const { vocabulary, screen } = this.context;
    if (!tile || (screen && this.classOf(object) !== "")) return;
    within(describeObject(object), () => {
      const exact = placementOf(object, style);
      const [left, top] = [Math.floor(exact.pivotX), Math.floor(exact.pivotY)];
      const placement = { ...exact, pivotX: exact.pivotX - left, pivotY: exact.pivotY - top };
      const tint = multiplyColors(style.tint, fade(object.opacity ?? 1));
      const isDrawn = style.visible && object.visible !== false;
      if (!this.numbers.has(tile.tileset)) this.numbers.set(tile.tileset, this.numbers.size);
      const key = JSON.stringify([
        this.numbers.get(tile.tileset),
        tile.id,
        tile.flips,
        placement,
        tint,
        isDrawn,
        style.terrain,
      ]);
      if (!this.scenery.has(key)) {
        const placed = this.stamps.place(tile, placement, tint);
        const type = vocabulary.type(this.stamps.terrainOf(tile) || style.terrain);
        const bounds = boundsOf(placement);
        const footprint = { ...bounds, x: bounds.x - placed.x, y: bounds.y - placed.y };
        if (type !== undefined) placed.stamp.terrain = { type, footprint };
        if (!isDrawn) placed.stamp.frames = [];
        this.scenery.set(key, placed);
      }
      const { stamp, x, y } = this.scenery.get(key)!;
      brush(stamp, left + x, top + y);
    });
  }

  /** An object takes its tile's class, unless that is a terrain type. */
  private classOf({ class: own, tile }: ResolvedObject): string {
    if (own || !tile) return own ?? "";
    const { vocabulary } = this.context;
    const name = tile.tileset.classOf(tile.id);
    return vocabulary.findType(name) === undefined || vocabulary.isClass(name) ? name : "";
  }
}

export function describeObject({ id, name }: ResolvedObject): string {
  return `object ${id ?? "without id"}${name ? ` ("${name}")` : ""}`;
}

function placementOf(object: ResolvedObject, style: Style): Placement {
  const { tile, x = 0, y = 0, rotation = 0 } = object;
  let box: Rectangle = { x: 0, y: 0, width: object.width ?? 0, height: object.height ?? 0 };
  const points = object.polygon ?? object.polyline ?? [];
  if (tile) {
    const { width, height } =
      box.width && box.height ? box : tile.tileset.framesOf(tile.id)[0].picture;
    const { objectalignment } = tile.tileset.settings;
    const anchor = ALIGNMENTS.indexOf(
      objectalignment === "unspecified" ? "bottomleft" : objectalignment,
    );
    box = {
      x: (-(anchor % 3) * width) / 2,
      y: (-Math.floor(anchor / 3) * height) / 2,
      width,
      height,
    };
  } else if (points.length > 0) {
    box = points.map((point) => ({ ...point, width: 0, height: 0 })).reduce(union);
  }
  return { pivotX: x + style.offsetX, pivotY: y + style.offsetY, degrees: rotation, box };
}

/** What a box cannot say about an object reaches the game as properties. */
function extrasOf(
  object: ResolvedObject,
  placement: Placement,
  bounds: Rectangle,
): Record<string, unknown> {
  const points = (object.polygon ?? object.polyline)?.map((point) => {
    const { x, y } = boundsOf({ ...placement, box: { ...point, width: 0, height: 0 } });
    return { x: x - bounds.x, y: y - bounds.y };
  });
  return {
    shape: (["ellipse", "capsule", "polygon", "polyline"] as const).find((shape) => object[shape]),
    points,
    text: object.text?.text,
    rotation: placement.degrees || undefined,
    flipX: object.tile?.flips.x || undefined,
    flipY: object.tile?.flips.y || undefined,
  };
}
