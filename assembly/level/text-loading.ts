import { Classes } from "../objects/classes";
import { GameObject } from "../objects/game-object";
import { Legend } from "../terrain/legend";
import { TextTerrain } from "../terrain/text-terrain";
import { Level } from "./level";

/** Gives a level the terrain and objects of a text. As with a map, all exist before any `init`. */
export function useText(level: Level, rows: string[], legend: Legend): void {
  const terrain = new TextTerrain(rows, legend);
  level.terrain = terrain;
  const size = legend.tileSize;
  const placed: GameObject[] = [];
  for (let row = 0; row < terrain.rows; row++) {
    for (let column = 0; column < terrain.columns; column++) {
      const classID = terrain.meaningAt(column, row).classID;
      if (!classID) continue;
      const object = Classes.create(classID);
      if (!object.hasBody && !object.sprite) object.setSize(size, size);
      const left = column * size + (size - object.width) / 2;
      object.setPosition(left, (row + 1) * size - object.height);
      level._admit(object);
      placed.push(object);
    }
  }
  for (let index = 0; index < placed.length; index++) {
    if (placed[index].alive) level._initialise(placed[index]);
  }
}
