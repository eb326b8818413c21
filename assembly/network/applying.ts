// Turns a client's replicas into its scene.
import { Scene } from "../game/scene";
import { SceneKind, SceneStack } from "../game/scene-stack";
import { UPDATE_TICKS } from "../interface/network";
import { playSound } from "../interface/spritelet";
import { Level } from "../level/level";
import { setObjectsAside, takeSpare } from "../level/origins";
import { RECENT_SOUNDS, SoundHistory } from "../sound/history";
import { collectUnderPressure } from "../support/collector";
import { Terrain } from "../terrain/terrain";
import { LevelWord, openImage, syncObjectState, syncSceneData } from "./images";
import { Replica } from "./replica";

/** An object that has gone farther than this between two updates has jumped, and does not glide. */
const LONGEST_GLIDE: i32 = 48;

/** As when a save is loaded: `start` runs, and what it makes is set aside for the server's state. */
export function openScene(header: Replica): Scene {
  const kind = kindAt(header.word(LevelWord.SceneKind));
  const scene = SceneStack.replaceAll(kind);
  const level = scene.level;
  const map = header.word(LevelWord.Map);
  const width = header.word(LevelWord.Width);
  const height = header.word(LevelWord.Height);
  setObjectsAside(level, map);
  if (width != level.width || height != level.height) level.terrain = new Terrain(width, height);
  level._terrain._tileChanges.length = level._terrain._typeChanges.length = 0;
  level._terrain._forgetTypes();
  return scene;
}

export function applyState(level: Level, id: i32, replica: Replica, glides: bool): void {
  const classID = replica.word(0);
  const shown = level.findById(id);
  if (shown) level._dismiss(shown);
  if (!classID) return;
  collectUnderPressure();
  const object =
    shown && shown.classID == classID ? shown : takeSpare(id, classID, replica.word(1));
  const left = object._left;
  const top = object._top;
  const image = openImage(replica);
  syncObjectState(object, image);
  replica.ownData = image._position;
  replica.targetLeft = object._left;
  replica.targetTop = object._top;
  const distance = abs(object._left - left) + abs(object._top - top);
  replica.glideTicks = 0;
  if (glides && object == shown && distance <= LONGEST_GLIDE) {
    replica.glideTicks = distance ? UPDATE_TICKS + 1 : 0;
    object._jump(left, top);
  }
  // The image's times are the server's own, and entering a level adds the clock to them.
  object._shiftClock(-level._clock);
  level._admit(object);
}

export function applyTiles(terrain: Terrain, replica: Replica): void {
  if (!replica.dirtyEnd) return;
  for (let index = replica.dirtyStart & ~1; index < replica.dirtyEnd; index += 2) {
    const key = replica.word(index);
    const changes = key < 0 ? terrain._typeChanges : terrain._tileChanges;
    changes.put(key < 0 ? ~key : key, replica.word(index + 1) - 1, -1);
  }
  replica.markApplied();
  terrain._forgetTypes();
}

export function playSounds(header: Replica): void {
  const count = header.word(LevelWord.SoundCount);
  SoundHistory.muted = false;
  SoundHistory.playMusic(header.word(LevelWord.Music), header.word(LevelWord.MusicVolume));
  SoundHistory.muted = true;
  if (SoundHistory.heard < 0) SoundHistory.heard = count;
  for (let number = max(SoundHistory.heard, count - RECENT_SOUNDS); number < count; number++) {
    const command = memory.data(16, 4);
    const first = LevelWord.Sounds + (number & (RECENT_SOUNDS - 1)) * 4;
    for (let word = 0; word < 4; word++) store<i32>(command + word * 4, header.word(first + word));
    playSound(command);
  }
  SoundHistory.heard = count;
}

/** Opens, changes or closes the transparent scene over the mirrored one, as the server has it. */
export function applyOverlay(header: Replica, data: Replica): void {
  const number = header.word(LevelWord.OverlayKind);
  const scenes = SceneStack.scenes;
  if (scenes.length > 1 && (number < 0 || kindAt(number).name != scenes.at<Scene>(1)._name)) {
    SceneStack.close(1);
  }
  if (number < 0) return;
  const isNew = scenes.length == 1;
  if (isNew) SceneStack.open(kindAt(number));
  applySceneData(scenes.at<Scene>(1), data, isNew);
}

export function applySceneData(scene: Scene, replica: Replica, isNew: bool): void {
  if (!isNew && !replica.dirtyEnd) return;
  const image = openImage(replica);
  image._level = scene.level;
  syncSceneData(scene, image);
  replica.markApplied();
}

function kindAt(number: i32): SceneKind {
  return SceneStack.kinds.at<SceneKind>(min<u32>(number, SceneStack.kinds.length - 1));
}
