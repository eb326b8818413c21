import {
  checkObjectBox,
  colorProperty,
  integerProperty,
  setProperty,
  type Properties,
} from "../map/properties";
import type { Vocabulary } from "../map/vocabulary";
import type { PlacedObject } from "../model";
import type { Rectangle } from "../picture/picture";
import { within } from "../refusal";
import type { LdtkEntity, LdtkFields, LdtkLevel } from "./schema";

/** Finds a level of the project by its iid. */
export type FindLevel = (iid: unknown) => LdtkLevel | undefined;

interface PlacedEntity {
  entity: LdtkEntity;
  box: Rectangle;
}

/** A level's entities as objects, and its own fields on a marker named "map". */
export function readEntities(
  level: LdtkLevel,
  vocabulary: Vocabulary,
  findLevel: FindLevel,
): PlacedObject[] {
  const placed = entitiesOf(level);
  const indexOfIid = new Map<unknown, number>(
    placed.map(({ entity }, index) => [entity.iid, index]),
  );
  const objects: PlacedObject[] = placed.map(({ entity, box }) =>
    within(`entity "${entity.__identifier}" at ${entity.px.join(", ")}`, () => {
      checkObjectBox(box);
      const isMarker = entity.__tags.some((tag) => tag.toLowerCase() === "marker");
      const name = entity.fieldInstances.find(
        (field) => field.__identifier.toLowerCase() === "name",
      )?.__value;
      return {
        classId: isMarker
          ? 0
          : vocabulary.classId(entity.__identifier, 'give the entity the tag "marker"'),
        name: typeof name === "string" && name ? name : entity.__identifier,
        editorId: entity.iid,
        ...box,
        properties: convertFields(entity.fieldInstances, indexOfIid, findLevel),
      };
    }),
  );
  const properties = convertFields(level.fieldInstances, indexOfIid, findLevel);
  if (properties.size > 0)
    objects.push({ classId: 0, name: "map", x: 0, y: 0, width: 0, height: 0, properties });
  return objects;
}

function entitiesOf(level: LdtkLevel): PlacedEntity[] {
  return (level.layerInstances ?? []).toReversed().flatMap((layer) =>
    layer.entityInstances.map((entity) => {
      const { px, __pivot, width, height } = entity;
      const x = Math.round(px[0] + layer.__pxTotalOffsetX - __pivot[0] * width);
      const y = Math.round(px[1] + layer.__pxTotalOffsetY - __pivot[1] * height);
      return { entity, box: { x, y, width, height } };
    }),
  );
}

function convertFields(
  fields: LdtkFields,
  indexOfIid: Map<unknown, number>,
  findLevel: FindLevel,
): Properties {
  const properties: Properties = new Map();
  const add = (name: string, type: string, value: unknown): void => {
    if (value === null || value === undefined) return;
    if (Array.isArray(value)) {
      setProperty(properties, `${name}.length`, value.length);
      value.forEach((item, index) => add(`${name}.${index}`, type, item));
    } else if (type === "EntityRef") {
      const { entityIid, levelIid } = value as Record<string, unknown>;
      properties.set(name, { kind: "object", value: indexOfIid.get(entityIid) ?? -1 });
      const other = indexOfIid.has(entityIid) ? undefined : findLevel(levelIid);
      const box = other && entitiesOf(other).find(({ entity }) => entity.iid === entityIid)?.box;
      if (box) setProperty(properties, name, { level: other.identifier, x: box.x, y: box.y });
    } else if (type === "Color") {
      properties.set(name, colorProperty(value));
    } else if (typeof value === "number") {
      properties.set(name, type === "Int" ? integerProperty(value) : { kind: "float", value });
    } else {
      setProperty(properties, name, value);
    }
  };
  for (const { __identifier, __type, __value } of fields) {
    within(`field "${__identifier}"`, () =>
      add(__identifier, __type.replace(/^Array<(.*)>$/, "$1"), __value),
    );
  }
  return properties;
}
