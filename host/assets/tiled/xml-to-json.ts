import { damaged, decoding, Refusal } from "../refusal";
import type { XmlElement } from "./xml";

type Json = Record<string, unknown>;

const NUMBERS: RegExp =
  /^(id|gid|firstgid|tileid|x|y|(tile)?(width|height)|margin|spacing|duration|rotation|opacity|(offset|parallax|parallaxorigin)[xy])$/;
const BOOLEANS: RegExp = /^(visible|infinite|repeat[xy])$/;
const LAYER_TYPES: Map<string, string> = new Map([
  ["layer", "tilelayer"],
  ["objectgroup", "objectgroup"],
  ["imagelayer", "imagelayer"],
  ["group", "group"],
]);

/** A map, tileset or template of Tiled's XML format, as its JSON format would have it. */
export function xmlToJson(element: XmlElement): Json {
  const json = attributesOf(element);
  const append = (list: string, item: unknown): void =>
    void ((json[list] ??= []) as unknown[]).push(item);
  if (element.name === "map") json.layers = [];
  for (const child of element.children) {
    const { name } = child;
    if (LAYER_TYPES.has(name))
      append("layers", { ...xmlToJson(child), type: LAYER_TYPES.get(name) });
    else if (element.name === "template") json[name] = xmlToJson(child);
    else if (["tileset", "tile", "object"].includes(name)) append(`${name}s`, xmlToJson(child));
    else Object.assign(json, detailOf(child));
  }
  return json;
}

function detailOf(element: XmlElement): Json {
  const { name, attributes, children } = element;
  switch (name) {
    case "properties":
      return { properties: children.map(propertyOf) };
    case "image":
      if (children.length > 0) {
        throw new Refusal(
          "a picture is embedded in it. Save the picture as a file, and refer to that.",
        );
      }
      return { image: attributes.source, transparentcolor: attributes.trans };
    case "data":
      return { compression: attributes.compression, ...cellsOf(element, attributes.encoding) };
    case "animation":
      return { animation: children.map(attributesOf) };
    case "tileoffset":
      return { tileoffset: attributesOf(element) };
    case "ellipse":
    case "capsule":
      return { [name]: true };
    case "text":
      return { text: { text: element.text } };
    case "polygon":
    case "polyline": {
      const pairs = attributes.points?.match(/\S+/g)?.map((pair) => pair.split(",").map(Number));
      return { [name]: pairs?.map(([x, y]) => ({ x, y })) };
    }
    default:
      return {};
  }
}

/** A value that is no number stays text, for the schema to report. */
function attributesOf({ attributes }: XmlElement): Json {
  const json: Json = {};
  for (const [name, value] of Object.entries(attributes)) {
    if (BOOLEANS.test(name)) json[name] = value !== "0" && value !== "false";
    else json[name] = NUMBERS.test(name) && Number.isFinite(Number(value)) ? Number(value) : value;
  }
  return json;
}

function propertyOf({ attributes, children, text }: XmlElement): Json {
  const { name, type = "string", value = text } = attributes;
  if (type === "list") return { name, type, value: children.map(propertyOf) };
  if (type === "class") {
    const members = children.flatMap((group) => group.children).map(propertyOf);
    return { name, type, value: members };
  }
  if (type === "bool") return { name, type, value: value === "true" || value === "1" };
  return { name, type, value: ["int", "float", "object"].includes(type) ? Number(value) : value };
}

function cellsOf(element: XmlElement, encoding: string | undefined): Json {
  const { children, text } = element;
  if (children[0]?.name === "chunk") {
    return {
      chunks: children.map((chunk) => ({ ...attributesOf(chunk), ...cellsOf(chunk, encoding) })),
    };
  }
  if (encoding === undefined)
    return { data: children.map(({ attributes }) => Number(attributes.gid ?? 0)) };
  if (encoding === "base64") return { data: text };
  if (encoding === "csv") return { data: parseCsv(text) };
  throw new Refusal(`the layer format "${encoding}" is unknown. Save the map as CSV or Base64.`);
}

function parseCsv(text: string): unknown {
  if (/[^\d\s,]/.test(text)) throw damaged("a layer holds something other than tile numbers");
  return decoding(() => JSON.parse(`[${text}]`));
}
