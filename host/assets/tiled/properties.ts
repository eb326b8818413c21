import { colorProperty, integerProperty, setProperty, type Properties } from "../map/properties";
import { damaged, Refusal, within } from "../refusal";
import type { TiledProperty } from "./schema";

/** The value of a property that Spritelet gives a meaning to, whatever the case of its name. */
function find(properties: TiledProperty[], name: string): unknown {
  return properties.findLast((property) => property.name.toLowerCase() === name)?.value;
}

export function findText(properties: TiledProperty[], name: string): string {
  const value = find(properties, name) ?? "";
  if (typeof value === "string") return value.trim();
  throw new Refusal(`the property "${name}" must be a string. Change its type.`);
}

export function findFlag(properties: TiledProperty[], name: string): boolean | undefined {
  const value = find(properties, name);
  if (value === undefined || typeof value === "boolean") return value;
  throw new Refusal(`the property "${name}" must be a bool. Change its type.`);
}

/** Later properties replace earlier ones. `indexOfId` gives each object's place in the map. */
export function convertProperties(
  list: TiledProperty[],
  indexOfId: Map<unknown, number>,
): Properties {
  const properties: Properties = new Map();
  const add = (name: string, { type, value }: TiledProperty): void => {
    if (type === "object") {
      properties.set(name, { kind: "object", value: indexOfId.get(value) ?? -1 });
    } else if (type === "color") {
      if (value) properties.set(name, colorProperty(value));
    } else if (type === "int" || type === "float") {
      if (typeof value !== "number" || !Number.isFinite(value)) throw damaged("it is not a number");
      properties.set(name, type === "int" ? integerProperty(value) : { kind: "float", value });
    } else if ((type === "list" || type === "class") && Array.isArray(value)) {
      if (type === "list") setProperty(properties, `${name}.length`, value.length);
      value.forEach((item, index) =>
        add(`${name}.${type === "list" ? index : nameOf(item)}`, item ?? {}),
      );
    } else {
      setProperty(properties, name, value);
    }
  };
  for (const property of list)
    within(`property "${property.name}"`, () => add(property.name, property));
  return properties;
}

function nameOf(member: { name?: unknown } | null): string {
  if (typeof member?.name === "string") return member.name;
  throw damaged("a member has no name");
}
