// A scene in a save: its name, a table of its objects, the level, and then the game's own data.
import { AssetKeys } from "../assets/asset-keys";
import { TileMap } from "../assets/tile-map";
import { firstOf, PAIR_WORDS, secondOf } from "../collision/contacts";
import { Scene } from "../game/scene";
import { ALL_SCENES, SceneStack } from "../game/scene-stack";
import { Particles } from "../graphics/particles";
import { Level } from "../level/level";
import { Timers } from "../level/timers";
import { Random } from "../math/random";
import { Classes } from "../objects/classes";
import { GameObject } from "../objects/game-object";
import { collect } from "../support/collector";
import { IntList } from "../support/int-list";
import { MapTerrain } from "../terrain/map-terrain";
import { Terrain } from "../terrain/terrain";
import { readEngineState, readOwnData, writeEngineState, writeOwnData } from "./blocks";
import { DataStream } from "./data-stream";

export function writeScene(scene: Scene, stream: DataStream): void {
  const level = scene.level;
  const objects = level._all;
  stream.writeString(scene._name);
  stream._sync(scene._firstId);
  stream._sync(AssetKeys.translate(AssetKeys.assets, level._terrain._map, true));
  stream._sync(objects.length);
  for (let index = 0; index < objects.length; index++) {
    stream._sync(objects.at(index)._id);
    stream._sync(objects.at(index).classID);
  }
  for (let index = 0; index < objects.length; index++) writeEngineState(objects.at(index), stream);
  syncLevel(level, stream, 0);
  for (let index = 0; index < objects.length; index++) {
    writeOwnData(objects.at(index), stream, Classes.nameOf(objects.at(index).classID));
  }
  writeOwnData(scene, stream, SceneStack.kindOf(scene._name).className);
}

/** Whether this game still has the saved scene, map and classes. It changes nothing. */
export function knowsScene(stream: DataStream): bool {
  if (!SceneStack.findKind(stream.readString())) return false;
  stream._sync(0);
  const mapKey = stream._sync(0);
  if (mapKey && !AssetKeys.translate(AssetKeys.assets, mapKey, false)) return false;
  for (let count = stream._sync(0); count > 0; count--) {
    stream._sync(0);
    if (!Classes.has(stream._sync(0))) return false;
  }
  return true;
}

/**
 * Replaces all scenes with a new one of the saved kind. Its objects get the ids that they had when
 * the saved one started, so `readScene` can fill those very objects and references to them hold.
 */
export function startSavedScene(stream: DataStream): Scene {
  SceneStack.close(ALL_SCENES);
  const kind = SceneStack.kindOf(stream.readString());
  const nextId = GameObject._nextId;
  GameObject._nextId = stream._sync(0);
  const scene = SceneStack.open(kind);
  GameObject._nextId = max(nextId, GameObject._nextId);
  return scene;
}

/** For the scene that `startSavedScene` made, between ticks. */
export function readScene(scene: Scene, stream: DataStream, exact: bool): void {
  const level = scene.level;
  const objects = level._all;
  const nextId = GameObject._nextId;
  stream.readString();
  stream._sync(0);
  const map = AssetKeys.translate(AssetKeys.assets, stream._sync(0), false);
  const count = stream._sync(0);
  const table = stream._position;
  keepListedObjects(level, stream, count);
  stream._position = table;

  const restored = new Array<GameObject>();
  for (let index = 0; index < count; index++) {
    const id = stream._sync(0);
    const classID = stream._sync(0);
    const kept = objects.find(id);
    if (kept) level._dismiss(kept);
    const object = kept ? kept : Classes.create(classID);
    object._id = id;
    restored.push(object);
  }
  level._forgetDeparted();
  level._clock = 0;
  for (let index = 0; index < count; index++) {
    readEngineState(restored[index], stream);
    level._admit(restored[index]);
  }
  stream._level = level;
  syncLevel(level, stream, map);
  GameObject._nextId = max(nextId, GameObject._nextId);
  for (let index = 0; index < count; index++) {
    readOwnData(restored[index], stream, Classes.nameOf(restored[index].classID), exact);
  }
  readOwnData(scene, stream, SceneStack.kindOf(scene._name).className, exact);
  stream._level = null;
}

/** Frees the objects that the save does not list, before the listed ones take their memory. */
function keepListedObjects(level: Level, stream: DataStream, count: i32): void {
  const objects = level._all;
  let kept = 0;
  for (; count > 0; count--) {
    const id = stream._sync(0);
    const classID = stream._sync(0);
    while (kept < objects.length && objects.at(kept)._id <= id) {
      const object = objects.at(kept);
      if (object._id == id && object.classID == classID) kept++;
      else level._dismiss(object);
    }
  }
  while (objects.length > kept) level._dismiss(objects.at(objects.length - 1));
  level._forgetDeparted();
  collect();
}

function syncLevel(level: Level, stream: DataStream, map: i32): void {
  GameObject._nextId = stream._sync(GameObject._nextId);
  Random.state = stream._sync(Random.state);
  const clock = stream._sync(level._clock);
  for (let index = 0; index < level._all.length; index++) {
    level._all.at(index)._shiftClock(clock - level._clock);
  }
  level._clock = clock;
  level._background = stream._sync(level._background);
  syncTerrain(level, stream, map);
  level.camera._syncState(stream);
  syncWords(Timers.of(level).queue, stream);
  syncWords(Particles.of(level).bursts, stream);
  syncContacts(level, stream);
}

function syncTerrain(level: Level, stream: DataStream, map: i32): void {
  let terrain = level._terrain;
  const width = stream._sync(terrain.width);
  const height = stream._sync(terrain.height);
  if (
    stream._reading &&
    (map != terrain._map || (!map && (width != terrain.width || height != terrain.height)))
  ) {
    terrain = level._terrain = map
      ? MapTerrain.of(changetype<TileMap>(map))
      : new Terrain(width, height);
    terrain._level = level;
  }
  syncWords(terrain._typeChanges, stream);
  const tiles = terrain._tileChanges;
  // A named tile is stored by its key, and any other by its number.
  for (let index = 1, count = syncLength(tiles, stream); index < count; index += 2) {
    tiles.set(index - 1, stream._sync(tiles.get(index - 1)));
    const key = stream._sync(AssetKeys.translate(AssetKeys.tiles, tiles.get(index), true));
    const tile = key
      ? AssetKeys.translate(AssetKeys.tiles, key, false)
      : stream._sync(tiles.get(index));
    tiles.set(index, tile);
  }
  if (!stream._reading) return;
  // Changes to a map that a newer game has resized would land on the wrong cells.
  if (width != terrain.width || height != terrain.height) {
    tiles.length = terrain._typeChanges.length = 0;
  }
  terrain._forgetTypes();
}

function syncContacts(level: Level, stream: DataStream): void {
  const touching = level._contacts.touching;
  const count = stream._sync(touching.length / PAIR_WORDS);
  for (let index = 0; index < count; index++) {
    const pair = touching.address(index * PAIR_WORDS);
    const a = level.findById(stream._sync(stream._reading ? 0 : firstOf(pair)._id));
    const b = level.findById(stream._sync(stream._reading ? 0 : secondOf(pair)._id));
    if (stream._reading && a && b) level._contacts.begin(a, b, false);
  }
}

function syncWords(list: IntList, stream: DataStream): void {
  for (let index = 0, count = syncLength(list, stream); index < count; index++) {
    list.set(index, stream._sync(list.get(index)));
  }
}

function syncLength(list: IntList, stream: DataStream): i32 {
  const length = stream._sync(list.length);
  list.length = 0;
  list.append(length);
  return length;
}
