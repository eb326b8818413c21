import { TileMap } from "../assets/tile-map";
import { Pawn } from "../control/pawn";
import { Scene } from "../game/scene";
import { SceneKind, SceneStack } from "../game/scene-stack";
import { playSound } from "../interface/spritelet";
import { Level } from "../level/level";
import { placeAgain } from "../level/map-loading";
import { Classes } from "../objects/classes";
import { GameObject } from "../objects/game-object";
import { RECENT_SOUNDS, SoundHistory } from "../sound/history";
import { Features } from "../support/features";
import { Moves } from "../terrain/movement";
import { Terrain } from "../terrain/terrain";
import {
  LevelWord,
  openImage,
  readLevelEffects,
  syncObjectData,
  syncObjectState,
  syncSceneData,
} from "./images";
import { Prediction } from "./prediction";
import { UPDATE_TICKS } from "./protocol";
import { Replica, Replicas, Special } from "./replica";

/** An object that has gone farther than this between two updates has jumped, and does not glide. */
const LONGEST_GLIDE: i32 = 48;
/** The level's clock runs by itself, and is set back only if it is this far ahead of the server's. */
const CLOCK_SLACK: i32 = 30;

/** A client's copy of the server's scene. None of the game's rules run in it, but for one pawn. */
export class Mirror {
  readonly replicas: Replicas = new Replicas();
  epoch: i32 = 0;
  private scene: Scene | null = null;
  private pawn: Pawn | null = null;

  enterEpoch(epoch: i32): void {
    if (epoch == this.epoch) return;
    this.epoch = epoch;
    this.replicas.length = 0;
    this.scene = null;
    this.pawn = null;
  }

  /** Makes the scene what the replicas say. */
  apply(clock: i32, pawnId: i32, prediction: Prediction): void {
    const header = this.replicas.of(Special.Level);
    const isNew = !this.scene;
    if (isNew) this.scene = openScene(header);
    const scene = changetype<Scene>(this.scene);
    const level = scene.level;
    if (isNew || clock > level._clock || clock < level._clock - CLOCK_SLACK) level._clock = clock;
    if (isNew || header.dirtyEnd) {
      readLevelEffects(scene, openImage(header));
      playSounds(header, isNew);
      header.markApplied();
    }
    applyTiles(level._terrain, this.replicas.of(Special.Tiles));
    this.applyObjects(level, pawnId, isNew);
    const own = this.replicas.of(Special.Scene);
    if (isNew || own.dirtyEnd) {
      const image = openImage(own);
      image._level = level;
      syncSceneData(scene, image);
      own.markApplied();
    }
    const object = level.findById(pawnId);
    const pawn = object && object._driver ? changetype<Pawn>(object) : null;
    if (pawn && pawn != this.pawn) level.camera.follow(pawn);
    this.pawn = pawn;
    if (pawn) prediction.replay(pawn);
  }

  /** One tick between updates. */
  advance(prediction: Prediction): void {
    const scene = this.scene;
    if (!scene) return;
    const level = scene.level;
    level._clock++;
    for (let index = 0; index < this.replicas.length; index += 2) {
      const replica = this.replicas.replicaAt(index);
      const object = replica.glideTicks ? level.findById(this.replicas.idAt(index)) : null;
      if (!object) continue;
      const left = object._left + (replica.targetLeft - object._left) / replica.glideTicks;
      object._jump(left, object._top + (replica.targetTop - object._top) / replica.glideTicks--);
    }
    const pawn = this.pawn;
    if (pawn) prediction.play(pawn, prediction.tick);
    level.camera._update();
    level._forgetDeparted();
    Moves.round++;
  }

  private applyObjects(level: Level, pawnId: i32, isNew: bool): void {
    const replicas = this.replicas;
    const predicted = this.pawn;
    // What was predicted is always put back, changed or not.
    if (predicted) replicas.of(predicted._id).dirtyEnd = 1;
    for (let index = level._all.length - 1; isNew && index >= 0; index--) {
      const object = level._all.object(index);
      if (!replicas.valueOf(object._id, 0)) level._dismiss(object);
    }
    for (let index = replicas.length - 2; replicas.idAt(index) > 0; index -= 2) {
      const replica = replicas.replicaAt(index);
      const id = replicas.idAt(index);
      if (replica.dirtyEnd) applyState(level, id, replica, !isNew && id != pawnId);
      if (!replica.word(0)) replicas.remove(index, 2);
    }
    for (let index = replicas.length - 2; replicas.idAt(index) > 0; index -= 2) {
      const replica = replicas.replicaAt(index);
      if (!replica.dirtyEnd) continue;
      const image = openImage(replica);
      image._level = level;
      image._position = replica.ownData;
      syncObjectData(changetype<GameObject>(level.findById(replicas.idAt(index))), image);
      replica.markApplied();
    }
    level._forgetDeparted();
  }
}

/** As when a save is loaded: `start` runs, and what it makes has the ids that the server's got. */
function openScene(header: Replica): Scene {
  const kind = min<u32>(header.word(LevelWord.SceneKind), SceneStack.kinds.length - 1);
  const scene = SceneStack.reopen(
    SceneStack.kinds.at<SceneKind>(kind),
    header.word(LevelWord.FirstId),
  );
  const level = scene.level;
  const map = changetype<TileMap | null>(<usize>header.word(LevelWord.Map));
  const width = header.word(LevelWord.Width);
  const height = header.word(LevelWord.Height);
  if (Features.tiles && map) placeAgain(level, map, header.word(LevelWord.FirstPlacedId));
  else if (width != level.width || height != level.height)
    level.terrain = new Terrain(width, height);
  level._terrain._tileChanges.length = level._terrain._typeChanges.length = 0;
  level._terrain._forgetTypes();
  return scene;
}

function applyState(level: Level, id: i32, replica: Replica, glides: bool): void {
  const classID = replica.word(0);
  const shown = level.findById(id);
  if (shown) level._dismiss(shown);
  if (!classID) return;
  const object = shown && shown.classID == classID ? shown : Classes.create(classID);
  const left = object._left;
  const top = object._top;
  const image = openImage(replica);
  object._id = id;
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

function applyTiles(terrain: Terrain, replica: Replica): void {
  if (!replica.dirtyEnd) return;
  for (let index = replica.dirtyStart & ~1; index < replica.dirtyEnd; index += 2) {
    const key = replica.word(index);
    const changes = key < 0 ? terrain._typeChanges : terrain._tileChanges;
    changes.put(key < 0 ? ~key : key, replica.word(index + 1) - 1, -1);
  }
  replica.markApplied();
  terrain._forgetTypes();
}

function playSounds(header: Replica, isNew: bool): void {
  const count = header.word(LevelWord.SoundCount);
  SoundHistory.playMusic(header.word(LevelWord.Music), header.word(LevelWord.MusicVolume));
  if (isNew && <u32>(count - SoundHistory.heard) > 1) SoundHistory.heard = count;
  for (let number = max(SoundHistory.heard, count - RECENT_SOUNDS); number < count; number++) {
    const command = memory.data(16, 4);
    const first = LevelWord.Sounds + (number & (RECENT_SOUNDS - 1)) * 4;
    for (let word = 0; word < 4; word++) store<i32>(command + word * 4, header.word(first + word));
    playSound(command);
  }
  SoundHistory.heard = count;
}
