import { Pawn } from "../control/pawn";
import { Scene } from "../game/scene";
import { SceneStack } from "../game/scene-stack";
import { Level } from "../level/level";
import { Spares } from "../level/origins";
import { GameObject } from "../objects/game-object";
import { Moves } from "../terrain/movement";
import {
  applyOverlay,
  applySceneData,
  applyState,
  applyTiles,
  openScene,
  playSounds,
} from "./applying";
import { openImage, readLevelEffects, syncObjectData } from "./images";
import { Multiplayer } from "./multiplayer";
import { Prediction } from "./prediction";
import { PAUSED } from "./protocol";
import { Replicas, Special } from "./replica";

/** The level's clock runs by itself, and is set back only if it is this far ahead of the server's. */
const CLOCK_SLACK: i32 = 30;

/** A client's copy of the server's scene. None of the game's rules run in it, but for one pawn. */
export class Mirror {
  readonly replicas: Replicas = new Replicas();
  epoch: i32 = 0;
  private scene: Scene | null = null;
  private pawn: Pawn | null = null;
  /** Whether the replicas hold a whole update that is not shown yet, and what came with it. */
  private isDue: bool = false;
  private clock: i32 = 0;
  private pawnId: i32 = 0;

  constructor(private readonly game: Multiplayer) {}

  enterEpoch(epoch: i32): void {
    if (epoch == this.epoch) return;
    this.epoch = epoch;
    this.replicas.length = 0;
    this.scene = null;
    this.pawn = null;
  }

  /** Notes that the replicas now hold a whole update. */
  complete(clock: i32, pawnId: i32): void {
    this.isDue = true;
    this.clock = clock;
    this.pawnId = pawnId;
  }

  /** Makes the scene what the replicas say, if they have news. */
  apply(prediction: Prediction): void {
    if (!this.isDue) return;
    this.isDue = false;
    const clock = this.clock;
    const pawnId = this.pawnId;
    const header = this.replicas.of(Special.Level);
    const isNew = !this.scene;
    if (isNew) this.scene = openScene(header);
    const scene = changetype<Scene>(this.scene);
    const level = scene.level;
    if (isNew || clock > level._clock || clock < level._clock - CLOCK_SLACK) level._clock = clock;
    if (isNew || header.dirtyEnd) {
      readLevelEffects(scene, openImage(header));
      playSounds(header);
      header.markApplied();
    }
    applyTiles(level._terrain, this.replicas.of(Special.Tiles));
    this.applyObjects(level, pawnId, isNew);
    applySceneData(scene, this.replicas.of(Special.Scene), isNew);
    applyOverlay(header, this.replicas.of(Special.Overlay));
    const object = level.findById(pawnId);
    const pawn = object && object._driver ? changetype<Pawn>(object) : null;
    if (pawn && pawn != this.pawn) this.game.onPawn(pawn);
    this.pawn = pawn;
    if (pawn) prediction.replay(pawn);
  }

  /** One tick between updates. */
  advance(prediction: Prediction): void {
    const scene = this.scene;
    if (!scene) return;
    const level = scene.level;
    const top = changetype<Scene>(SceneStack.top);
    if (top != scene || this.pawnId != PAUSED) top.level._clock++;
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
    // Timers are the server's to run. Those that a rehearsal has set would only pile up.
    level._timers.length = 0;
    Moves.round++;
  }

  private applyObjects(level: Level, pawnId: i32, isNew: bool): void {
    const replicas = this.replicas;
    const predicted = this.pawn;
    // What was predicted is always put back, changed or not.
    if (predicted) replicas.of(predicted._id).markChanged(0);
    for (let index = replicas.length - 2; replicas.idAt(index) > 0; index -= 2) {
      const replica = replicas.replicaAt(index);
      const id = replicas.idAt(index);
      const hasNewState = replica.dirtyStart << 2 < replica.ownData;
      if (hasNewState) applyState(level, id, replica, !isNew && id != pawnId);
      if (!replica.word(0)) replicas.remove(index, 2);
    }
    Spares.objects.length = 0;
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
