// More exports, for the simulator's inspector, overlays and reload. No cart for a board has them.
import { Change, requestChange } from "./game/change";
import { Scene } from "./game/scene";
import { SceneStack } from "./game/scene-stack";
import { DisplayList } from "./graphics/display-list";
import { Level } from "./level/level";
import { Classes } from "./objects/classes";
import { GameObject } from "./objects/game-object";
import { DataStream } from "./saves/data-stream";
import { openBuffer } from "./saves/buffer";
import { knowsScene, readScene, startSavedScene, writeScene } from "./saves/scene-state";
import { MAX_SAVE_BYTES } from "./interface/game";

class Reload extends Change {
  @lazy static state: ArrayBuffer = new ArrayBuffer(0);

  static open(): DataStream {
    const stream = openBuffer(0, true);
    return stream._open(changetype<usize>(Reload.state), Reload.state.byteLength, true);
  }

  apply(): void {
    const scene = startSavedScene(Reload.open());
    readScene(scene, Reload.open(), true);
    Reload.state = new ArrayBuffer(0);
  }
}

/** The level of the lowest scene that shows. */
export function currentLevel(): Level | null {
  const index = SceneStack.lowestShown;
  return index < 0 ? null : SceneStack.scenes.at<Scene>(index).level;
}

/** That scene as a save would hold it; `null` if it has a class that is not added, or is too large. */
export function saveState(): ArrayBuffer | null {
  const level = currentLevel();
  if (!level) return null;
  for (let index = 0; index < level._all.length; index++) {
    if (!Classes.has(level._all.object(index).classID)) return null;
  }
  const stream = openBuffer(MAX_SAVE_BYTES, false);
  writeScene(level._scene!, stream);
  if (stream._overran) return null;
  const state = new ArrayBuffer(stream._position);
  memory.copy(changetype<usize>(state), stream._start, stream._position);
  return state;
}

/** Room for the host to copy a state into, before `restoreState`. */
export function stateBuffer(length: i32): ArrayBuffer {
  return (Reload.state = new ArrayBuffer(length));
}

/** Makes the first tick start from the state. That tick fails if a class now reads other data. */
export function restoreState(): bool {
  if (!knowsScene(Reload.open())) return false;
  requestChange(new Reload(), null);
  return true;
}

/** A terrain type number, or -1 outside the map. */
export function terrainTypeAt(column: i32, row: i32): i32 {
  const level = currentLevel();
  return level && level.terrain.contains(column, row) ? ctz(level.terrain.typeAt(column, row)) : -1;
}

export function cameraX(): i32 {
  const level = currentLevel();
  return level ? level.camera._viewX : 0;
}

export function cameraY(): i32 {
  const level = currentLevel();
  return level ? level.camera._viewY : 0;
}

export function sceneName(): string {
  const scene = SceneStack.top;
  return scene ? scene.name : "";
}

export function objectCount(): i32 {
  const level = currentLevel();
  return level ? level._all.length : 0;
}

export function objectAt(index: i32): GameObject {
  return currentLevel()!._all.object(index);
}

/** The address of eight i32: id, ClassID, x, y, and the body's left, top, width (0: none), height. */
export function describeObject(object: GameObject): usize {
  const words = DisplayList.borrowMemory();
  store<i32>(words, object.id);
  store<i32>(words, object.classID, 4);
  store<i32>(words, object.x, 8);
  store<i32>(words, object.y, 12);
  store<i32>(words, object.bodyLeft, 16);
  store<i32>(words, object.bodyTop, 20);
  store<i32>(words, object.hasBody ? object._bodyWidth : 0, 24);
  store<i32>(words, object._bodyHeight, 28);
  return words;
}

export function tileWidth(): i32 {
  const level = currentLevel();
  return level ? level.terrain.tileWidth : 0;
}

export function tileHeight(): i32 {
  const level = currentLevel();
  return level ? level.terrain.tileHeight : 0;
}
