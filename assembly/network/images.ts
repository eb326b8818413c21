// What a replica holds. Each layout is listed once, for both directions.
import { Scene } from "../game/scene";
import { SceneKind, SceneStack } from "../game/scene-stack";
import { MAX_SAVE_BYTES } from "../interface/game";
import { Classes } from "../objects/classes";
import { GameObject } from "../objects/game-object";
import { readOwnData, writeOwnData } from "../saves/blocks";
import { openBuffer } from "../saves/buffer";
import { DataStream } from "../saves/data-stream";
import { syncList } from "../saves/lists";
import { Serializable } from "../saves/serializable";
import { RECENT_SOUNDS, SoundHistory } from "../sound/history";
import { Replica } from "./replica";

/** The words that the level's image starts with. */
export const enum LevelWord {
  SceneKind,
  /** -1 for none. */
  OverlayKind,
  Map,
  Width,
  Height,
  Music,
  MusicVolume,
  SoundCount,
  Sounds,
}

const SOUND_WORDS: i32 = RECENT_SOUNDS * 4;

export function newImage(): DataStream {
  const stream = openBuffer(MAX_SAVE_BYTES, false);
  stream._fixedWidth = true;
  return stream;
}

export function openImage(replica: Replica): DataStream {
  return newImage()._open(changetype<usize>(replica.words), replica.words.length << 2, true);
}

export function writeLevelImage(scene: Scene, image: DataStream): void {
  const level = scene.level;
  const top = changetype<Scene>(SceneStack.top);
  image._sync(kindNumberOf(scene));
  image._sync(top == scene ? -1 : kindNumberOf(top));
  image._sync(level._terrain._map);
  image._sync(level.width);
  image._sync(level.height);
  image._sync(SoundHistory.music);
  image._sync(SoundHistory.musicVolume);
  image._sync(SoundHistory.count);
  image._syncWords(SoundHistory.commandAt(0), SOUND_WORDS);
  syncLevelEffects(scene, image);
}

function kindNumberOf(scene: Scene): i32 {
  let kind = 0;
  while (SceneStack.kinds.at<SceneKind>(kind).name != scene._name) kind++;
  return kind;
}

export function readLevelEffects(scene: Scene, image: DataStream): void {
  image._position = (LevelWord.Sounds + SOUND_WORDS) << 2;
  syncLevelEffects(scene, image);
}

function syncLevelEffects(scene: Scene, image: DataStream): void {
  const level = scene.level;
  level._background = image._sync(level._background);
  level.camera._syncShake(image);
  syncList(level._bursts, image);
}

/** The game's own data follows, for `syncObjectData`, once every object that it refers to exists. */
export function syncObjectState(object: GameObject, image: DataStream): void {
  image._sync(object.classID);
  image._sync(object._origin);
  object._syncState(image);
}

export function syncObjectData(object: GameObject, image: DataStream): void {
  syncOwnData(object, image, Classes.nameOf(object.classID));
}

export function syncSceneData(scene: Scene, image: DataStream): void {
  syncOwnData(scene, image, SceneStack.kindOf(scene._name).className);
}

function syncOwnData(owner: Serializable, image: DataStream, className: string): void {
  // With its length, this makes the data start on a word.
  if (image._reading) image.readU16();
  else image.writeU16(0);
  if (image._reading) readOwnData(owner, image, className, true);
  else writeOwnData(owner, image, className);
}
