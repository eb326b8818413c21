import type { Brush, MapContext, Stamp } from "../map/source-map";
import { parseColor } from "../picture/color";
import { createPicture } from "../picture/picture";
import { damaged, within } from "../refusal";
import { still } from "../timing";
import type { LayerDefinition, LdtkLayer } from "./schema";

export interface IntGridOptions {
  definition: LayerDefinition;
  /** Whether the values are drawn in their colours, as LDtk shows a level that has no tiles yet. */
  colored: boolean;
  context: MapContext;
}

/** Gives each cell the terrain type of its IntGrid value. */
export function paintIntGrid(layer: LdtkLayer, options: IntGridOptions, brush: Brush): void {
  const { intGridCsv: values, __cWid: columns, __gridSize: size } = layer;
  const stamps = new Map<unknown, Stamp>();
  for (let cell = 0; columns > 0 && cell < values.length; cell++) {
    const value = values[cell];
    if (value === 0) continue;
    if (!stamps.has(value))
      stamps.set(
        value,
        within(`IntGrid value ${JSON.stringify(value)}`, () => stampOf(value, layer, options)),
      );
    brush(stamps.get(value)!, (cell % columns) * size, Math.floor(cell / columns) * size);
  }
}

function stampOf(
  value: unknown,
  layer: LdtkLayer,
  { definition, colored, context }: IntGridOptions,
): Stamp {
  const entry = definition.intGridValues.find((each) => each.value === value);
  if (!entry) throw damaged("the layer does not define it");
  const group = definition.intGridValuesGroups.find(({ uid }) => uid === entry.groupUid);
  // Names are unique in a layer, so "dirt" and "stone" become walls by way of a group "wall".
  const known = [entry.identifier, group?.identifier, layer.__identifier]
    .map((name) => context.vocabulary.findType(name ?? ""))
    .find((type) => type !== undefined);
  const type = known ?? context.vocabulary.type(entry.identifier ?? "");
  const footprint = { x: 0, y: 0, width: layer.__gridSize, height: layer.__gridSize };
  const stamp: Stamp = {
    frames: [],
    terrain: type === undefined ? undefined : { type, footprint },
  };
  if (colored) {
    const [red, green, blue] = parseColor(entry.color);
    context.budget.spend(footprint.width * footprint.height);
    stamp.frames = still(
      createPicture(footprint.width, footprint.height, [red, green, blue, 255 * layer.__opacity]),
    );
  }
  return stamp;
}
