// A scene in a save: its name, a table of its objects, the level, and then the game's own data.
import { AssetKeys } from "../assets/asset-keys";
import { firstOf, PAIR_WORDS, secondOf } from "../collision/contacts";
import { Scene } from "../game/scene";
import { SceneStack } from "../game/scene-stack";
import { Level } from "../level/level";
import { setObjectsAside, Spares, takeSpare } from "../level/origins";
import { Random } from "../math/random";
import { Classes } from "../objects/classes";
import { GameObject } from "../objects/game-object";
import { collect } from "../support/collector";
import { Features } from "../support/features";
import { ReferenceList } from "../support/reference-list";
import { Terrain } from "../terrain/terrain";
import { beginBlock, endBlock, readOwnData, syncEngineState, writeOwnData } from "./blocks";
import { DataStream } from "./data-stream";
import { syncLength, syncList } from "./lists";

export function writeScene(scene: Scene, stream: DataStream): void {
  const level = scene.level;
  const objects = level._all;
  stream.writeString(scene._name);
  stream._sync(AssetKeys.keyOf(AssetKeys.assets, level._terrain._map));
  stream._sync(objects.length);
  for (let index = 0; index < objects.length; index++) {
    const object = objects.object(index);
    stream._sync(object._id);
    stream._sync(object.classID);
    stream._sync(object._origin);
  }
  for (let index = 0; index < objects.length; index++)
    syncEngineState(objects.object(index), stream);
  syncLevel(level, stream);
  for (let index = 0; index < objects.length; index++) {
    writeOwnData(objects.object(index), stream, Classes.nameOf(objects.object(index).classID));
  }
  writeOwnData(scene, stream, SceneStack.kindOf(scene._name).className);
}

/** Whether this game still has the saved scene, map and classes. If so, the stream is as it was. */
export function knowsScene(stream: DataStream): bool {
  const start = stream._position;
  if (!SceneStack.findKind(stream.readString())) return false;
  const mapKey = stream._sync(0);
  if (mapKey && !AssetKeys.numberOf(AssetKeys.assets, mapKey)) return false;
  for (let count = stream._sync(0); count > 0; count--) {
    stream._sync(0);
    if (!Classes.has(stream._sync(0))) return false;
    stream._sync(0);
  }
  stream._position = start;
  return true;
}

export function startSavedScene(stream: DataStream): Scene {
  return SceneStack.replaceAll(SceneStack.kindOf(stream.readString()));
}

/** For the scene that `startSavedScene` made, between ticks. */
export function readScene(scene: Scene, stream: DataStream, exact: bool): void {
  const level = scene.level;
  stream.readString();
  const map = AssetKeys.numberOf(AssetKeys.assets, stream._sync(0));
  const count = stream._sync(0);
  if (map != level._terrain._map) freePlacedObjects(level, stream, count);
  setObjectsAside(level, map);
  const restored = new ReferenceList();
  for (let index = 0; index < count; index++) {
    restored.push(takeSpare(stream._sync(0), stream._sync(0), stream._sync(0)));
  }
  Spares.objects.length = 0;
  level._clock = 0;
  for (let index = 0; index < count; index++) {
    syncEngineState(restored.at<GameObject>(index), stream);
    level._admit(restored.at<GameObject>(index));
  }
  stream._level = level;
  syncLevel(level, stream);
  for (let index = 0; index < count; index++) {
    const object = restored.at<GameObject>(index);
    readOwnData(object, stream, Classes.nameOf(object.classID), exact);
  }
  readOwnData(scene, stream, SceneStack.kindOf(scene._name).className, exact);
  stream._level = null;
}

/** Makes room for the saved map's objects. Of the first map's, only those that travelled stay. */
function freePlacedObjects(level: Level, stream: DataStream, count: i32): void {
  const table = stream._position;
  const origins = new StaticArray<i32>(count);
  for (let index = 0; index < count * 3; index++) unchecked((origins[index / 3] = stream._sync(0)));
  stream._position = table;
  for (let index = level._all.length - 1; index >= 0; index--) {
    const object = level._all.object(index);
    if (object._origin > 0 && !origins.includes(object._origin)) level._dismiss(object);
  }
  level._forgetDeparted();
  collect();
}

function syncLevel(level: Level, stream: DataStream): void {
  GameObject._nextId = max(stream._sync(GameObject._nextId), GameObject._nextId);
  Random.state = stream._sync(Random.state);
  const clock = stream._sync(level._clock);
  for (let index = 0; index < level._all.length; index++) {
    level._all.object(index)._shiftClock(clock - level._clock);
  }
  level._clock = clock;
  level._background = stream._sync(level._background);
  level._activeMargin = stream._sync(level._activeMargin);
  syncTerrain(level, stream);
  level.camera._syncState(stream);
  syncList(level._timers, stream);
  syncList(level._bursts, stream);
  syncContacts(level, stream);
}

function syncTerrain(level: Level, stream: DataStream): void {
  let terrain = level._terrain;
  const width = stream._sync(terrain.width);
  const height = stream._sync(terrain.height);
  const resized = width != terrain.width || height != terrain.height;
  if (resized && terrain._isBare) terrain = level.terrain = new Terrain(width, height);
  // The block is skipped by a game that changes no cells, though an older version of it may have.
  const block = beginBlock(stream);
  if (Features.changedCells) syncChangedCells(terrain, stream, resized);
  endBlock(stream, block);
}

function syncChangedCells(terrain: Terrain, stream: DataStream, resized: bool): void {
  syncList(terrain._typeChanges, stream);
  const tiles = terrain._tileChanges;
  // A named tile is stored by its key, and any other by its number.
  for (let index = 1, count = syncLength(tiles, stream); index < count; index += 2) {
    tiles.set(index - 1, stream._sync(tiles.get(index - 1)));
    const key = stream._sync(AssetKeys.keyOf(AssetKeys.tiles, tiles.get(index)));
    const tile = key ? AssetKeys.numberOf(AssetKeys.tiles, key) : stream._sync(tiles.get(index));
    tiles.set(index, tile);
  }
  if (!stream._reading) return;
  // Changes to a map that a newer game has resized would land on the wrong cells.
  if (resized && !terrain._isBare) tiles.length = terrain._typeChanges.length = 0;
  terrain._forgetTypes();
}

function syncContacts(level: Level, stream: DataStream): void {
  const touching = level._contacts.touching;
  const count = stream._sync(touching.length / PAIR_WORDS);
  for (let index = 0; index < count && stream.remaining; index++) {
    const pair = touching.address(index * PAIR_WORDS);
    const a = level.findById(stream._sync(stream._reading ? 0 : firstOf(pair)._id));
    const b = level.findById(stream._sync(stream._reading ? 0 : secondOf(pair)._id));
    if (stream._reading && a && b) level._contacts.begin(a, b, false);
  }
}
