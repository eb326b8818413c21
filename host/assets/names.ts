import { crc32 } from "node:zlib";
import { Refusal } from "./refusal";

/** Words that cannot name a constant. */
const RESERVED: Set<string> = new Set(
  (
    "await break case catch class const continue debugger default delete do else enum export " +
    "extends false finally for function if implements import in instanceof interface let new null " +
    "package private protected public return static super switch this throw true try typeof var " +
    "void while with yield changetype AssetKeys Font Sound Sprite Tile TileMap"
  ).split(" "),
);

/** Any text as the later words of a name: "run left" gives "RunLeft". */
export function toPascalCase(text: string): string {
  const words =
    text
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.map((word) => word[0].toUpperCase() + word.slice(1)).join("");
}

/** Any text as a name in code: one already stays as it is, and "open door" gives "openDoor". */
export function toIdentifier(text: string): string {
  if (/^[A-Za-z_]\w*$/.test(text)) return text;
  return toPascalCase(text).replace(/^./, (first) =>
    /\d/.test(first) ? `_${first}` : first.toLowerCase(),
  );
}

export type Group = "Sprites" | "Maps" | "Sounds" | "Fonts" | "Tiles";

const TYPE_OF_GROUP: Record<Group, string> = {
  Sprites: "Sprite",
  Maps: "TileMap",
  Sounds: "Sound",
  Fonts: "Font",
  Tiles: "Tile",
};

/** The names by which a game refers to its assets. */
export class AssetNames {
  private readonly entries: Map<string, { value: number; origin: string }> = new Map();
  private readonly keys: Map<number, string> = new Map();

  /** `origin` says what the name stands for, should it clash. */
  add(name: `${Group}.${string}`, value: number, origin: string): void {
    const member = name.slice(name.indexOf(".") + 1);
    if (RESERVED.has(member) || !/^[\p{L}_][\p{L}\p{N}_]*$/u.test(member)) {
      throw new Refusal(`${origin} would be ${name}, which code cannot use as a name. Rename it.`);
    }
    const earlier = this.entries.get(name);
    if (earlier && earlier.value !== value) {
      throw new Refusal(`${origin} and ${earlier.origin} would both be ${name}. Rename one.`);
    }
    const rival = this.keys.get(keyOf(name)) ?? name;
    if (rival !== name)
      throw new Refusal(`saves could not tell ${name} from ${rival}. Rename one.`);
    this.keys.set(keyOf(name), name);
    this.entries.set(name, { value, origin });
  }

  /** The text of generated/assets.ts. `tileTypes` gives the numbers of the game's own types. */
  toSource(tileTypes: Map<string, number>): string {
    const blocks = Object.entries(TYPE_OF_GROUP).map(([group, type]) => {
      const members = [...this.entries]
        .filter(([name]) => name.startsWith(`${group}.`))
        .map(([name, { value }]) => {
          const member = name.slice(group.length + 1);
          return `  export const ${member}: ${type} = changetype<${type}>(${value});\n`;
        });
      return `export namespace ${group} {\n${members.join("")}}\n`;
    });
    const masks = [...tileTypes].map(
      ([name, type]) => `  ${toIdentifier(toPascalCase(name))} = ${2 ** type},\n`,
    );
    return [
      "// Written by each build from spritelet.json. Changes made here are lost.\n" +
        'import { AssetKeys, Font, Sound, Sprite, Tile, TileMap } from "spritelet";\n',
      ...blocks,
      `export enum CustomTileType {\n${masks.join("")}}\n`,
      `AssetKeys.register(\n${this.keyList(/^(Sprites|Maps)\./)}${this.keyList(/^Tiles\./)});\n`,
    ].join("\n");
  }

  private keyList(names: RegExp): string {
    const pairs = [...this.entries]
      .filter(([name]) => names.test(name))
      .map(([name, { value }]) => `    0x${keyOf(name).toString(16)}, ${value}, // ${name}\n`);
    return `  memory.data<u32>([\n${pairs.join("")}    0,\n  ]),\n`;
  }
}

/** Saves refer to an asset by this, which outlasts the renumbering of a later build. */
function keyOf(name: string): number {
  return crc32(name) || 1;
}
