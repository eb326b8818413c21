import type { z } from "zod";
import { parseJson, validate } from "../../project/json-file";
import { aboutFile, Refusal } from "../refusal";
import type { Sources } from "../sources";
import { parseXml } from "./xml";
import { xmlToJson } from "./xml-to-json";

export interface DocumentKind<T> {
  name: "map" | "tileset" | "template";
  schema: z.ZodType<T>;
}

/** Reads a file of Tiled's, XML or JSON, which must be of the given kind. */
export function readDocument<T>(file: string, kind: DocumentKind<T>, sources: Sources): T {
  return aboutFile(file, () => {
    const text = sources.text(file);
    const root = /^\s*</.test(text) ? parseXml(text) : undefined;
    const document = root ? { ...xmlToJson(root), type: root.name } : parseJson(text, file);
    const type = (document as { type?: unknown } | null)?.type;
    if (typeof type === "string" && type !== kind.name) {
      throw new Refusal(
        `this is a "${type}" where a Tiled ${kind.name} should be. Name the ${kind.name}'s file.`,
      );
    }
    return validate(document, kind.schema, file);
  });
}
