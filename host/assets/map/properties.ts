import type { PropertyValue } from "../model";
import { parseColor } from "../picture/color";
import { Refusal } from "../refusal";

export type Properties = Map<string, PropertyValue>;

const MAX_TEXT_LENGTH: number = 65535;

export function textProperty(value: string): PropertyValue {
  if (value.length <= MAX_TEXT_LENGTH) return { kind: "text", value };
  throw new Refusal(`a text is over the limit of ${MAX_TEXT_LENGTH} characters. Shorten it.`);
}

export function integerProperty(value: number): PropertyValue {
  if ((value | 0) === value) return { kind: "integer", value };
  throw new Refusal(`${value} is not a whole number of 32 bits. Correct it, or make it a float.`);
}

/** A colour as games write one: 0xRRGGBB. */
export function colorProperty(value: unknown): PropertyValue {
  const [red, green, blue] = parseColor(typeof value === "string" ? value : JSON.stringify(value));
  return { kind: "integer", value: (red << 16) | (green << 8) | blue };
}

/**
 * Stores a value by its own type. Members of an object become "name.member", and items of a list
 * "name.0" and so on, beside "name.length".
 */
export function setProperty(properties: Properties, name: string, value: unknown): void {
  if (typeof value === "string") properties.set(name, textProperty(value));
  else if (typeof value === "boolean") properties.set(name, integerProperty(Number(value)));
  else if (typeof value === "number")
    properties.set(name, { kind: (value | 0) === value ? "integer" : "float", value });
  else if (value) {
    if (Array.isArray(value)) setProperty(properties, `${name}.length`, value.length);
    for (const [key, member] of Object.entries(value))
      setProperty(properties, `${name}.${key}`, member);
  }
}

/** Refuses an object's box that a cart cannot hold. */
export function checkObjectBox(box: { x: number; y: number; width: number; height: number }): void {
  if (
    Math.max(box.width, box.height) <= 65535 &&
    Math.max(Math.abs(box.x), Math.abs(box.y)) < 2 ** 30
  )
    return;
  throw new Refusal("it is over 65535 pixels wide or high, or far off the map. Resize or move it.");
}
