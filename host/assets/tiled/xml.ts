import { SaxesParser } from "saxes";
import { MAX_NESTING, MAX_NODES } from "../../project/json-file";
import { decoding, Refusal } from "../refusal";

export interface XmlElement {
  name: string;
  attributes: Record<string, string>;
  children: XmlElement[];
  text: string;
}

/** Returns the root element. Entities that a document declares are never expanded. */
export function parseXml(text: string): XmlElement {
  const open: XmlElement[] = [{ name: "", attributes: {}, children: [], text: "" }];
  const parser = new SaxesParser();
  let count = 0;
  parser.on("opentag", ({ name, attributes }) => {
    if (++count > MAX_NODES) {
      throw new Refusal(
        `it has over the limit of ${MAX_NODES} elements. Save its tile layers as CSV.`,
      );
    }
    const element = { name, attributes, children: [], text: "" };
    open.at(-1)!.children.push(element);
    if (open.push(element) > MAX_NESTING + 1) {
      throw new Refusal(`elements nest deeper than the limit of ${MAX_NESTING}. Flatten them.`);
    }
  });
  parser.on("closetag", () => void open.pop());
  parser.on("text", (content) => void (open.at(-1)!.text += content));
  parser.on("cdata", (content) => void (open.at(-1)!.text += content));
  decoding(() => parser.write(text.trimStart()).close());
  return open[0].children[0];
}
