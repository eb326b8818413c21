import { TileTypeNumber } from "../../../assembly/interface/assets";
import { suggestName } from "../../project/near-miss";
import { toPascalCase } from "../names";
import { Refusal } from "../refusal";

const BUILT_IN_TYPES: [string, number][] = [
  ["ground", TileTypeNumber.Ground],
  ["water", TileTypeNumber.Water],
  ["mud", TileTypeNumber.Mud],
  ["wall", TileTypeNumber.Wall],
  ["platform", TileTypeNumber.Platform],
];

/** What the names in a map mean to a game: its terrain types and its classes. */
export class Vocabulary {
  readonly customTypes: Map<string, number> = new Map();
  private readonly types: Map<string, number> = new Map(BUILT_IN_TYPES);

  /** Without `classIds` there is no game, as in a preview, and no name is an error. */
  constructor(
    tileTypes: string[] = [],
    private readonly classIds?: Map<string, number>,
  ) {
    tileTypes.forEach((name, index) => {
      if (this.findType(name) !== undefined || fold(name) === "") {
        throw new Refusal(`"tileTypes": "${name}" is a terrain type already. Remove or rename it.`);
      }
      this.types.set(name, TileTypeNumber.FirstCustom + index);
      this.customTypes.set(name, TileTypeNumber.FirstCustom + index);
    });
  }

  findType(name: string): number | undefined {
    return find(this.types, name);
  }

  /** The number of a terrain type; none for an empty name. */
  type(name: string): number | undefined {
    const type = this.findType(name);
    if (type !== undefined || name === "" || !this.classIds) return type;
    const fix =
      find(this.classIds, name) === undefined
        ? `${suggestName(name, this.types.keys())} A new type goes in "tileTypes" in spritelet.json.`
        : "To spawn that class, place the tile on an object layer.";
    throw new Refusal(`"${name}" is not a terrain type. ${fix}`);
  }

  isClass(name: string): boolean {
    return this.classIds !== undefined && find(this.classIds, name) !== undefined;
  }

  /** The ClassID of a class; 0, a marker, for an empty name. `toMarker` is how the editor makes one. */
  classId(name: string, toMarker: string): number {
    if (name === "" || !this.classIds) return 0;
    const id = find(this.classIds, name);
    if (id !== undefined && id >= 1 && id <= 0xffff) return id;
    if (id !== undefined) {
      throw new Refusal(
        `ClassID.${name} is ${id}. Give a class that maps place a value from 1 to 65535.`,
      );
    }
    const suggestion = suggestName(name, this.classIds.keys());
    throw new Refusal(
      `"${name}" is not in the game's enum ClassID. ${suggestion} A new class goes in that enum; for a plain marker, ${toMarker}.`,
    );
  }
}

/** Editors have their own habits: "Deep_water", "deep water" and "deepWater" are one name. */
function fold(name: string): string {
  return toPascalCase(name).toLowerCase();
}

function find(known: Map<string, number>, name: string): number | undefined {
  if (name === "" || known.has(name)) return known.get(name);
  const folded = fold(name);
  return [...known].find(([candidate]) => fold(candidate) === folded)?.[1];
}
