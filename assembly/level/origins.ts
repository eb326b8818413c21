// A level takes another's state, from a save or a server, into the objects that its own `start` and
// map have made. References to them then hold, and what `configure` read needs no serializing.
// Objects are matched by origin, which outlasts edits to the map.
import { TileMap } from "../assets/tile-map";
import { Classes } from "../objects/classes";
import { GameObject } from "../objects/game-object";
import { Features } from "../support/features";
import { ReferenceList } from "../support/reference-list";
import { Level } from "./level";
import { spawnPlacedObjects, useMap } from "./map-loading";

export class Spares {
  @lazy static readonly objects: ReferenceList = new ReferenceList();
}

/** Gives the level the other's map, and takes all its objects out, for `takeSpare`. */
export function setObjectsAside(level: Level, map: i32): void {
  if (Features.tiles && map && map != level._terrain._map) {
    useMap(level, changetype<TileMap>(map));
    spawnPlacedObjects(level, false);
  }
  for (let index = level._all.length - 1; index >= 0; index--) {
    const object = level._all.object(index);
    Spares.objects.push(object);
    level._dismiss(object);
  }
  level._forgetDeparted();
}

/** The object that was set aside with this origin or, if there is none, a new one. */
export function takeSpare(id: i32, classID: i32, origin: i32): GameObject {
  const spares = Spares.objects;
  let index = origin ? spares.length - 1 : -1;
  for (; index >= 0; index--) {
    const spare = spares.at<GameObject>(index);
    if (spare._origin == origin && spare.classID == classID) break;
  }
  const object = index < 0 ? Classes.create(classID) : spares.at<GameObject>(index);
  if (index >= 0) spares.remove(index, 1);
  object._id = id;
  object._origin = origin;
  return object;
}
