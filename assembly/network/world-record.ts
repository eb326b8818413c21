import { Scene } from "../game/scene";
import { SceneStack } from "../game/scene-stack";
import { Fault } from "../interface/faults";
import { Level } from "../level/level";
import { DataStream } from "../saves/data-stream";
import { raise } from "../support/fault";
import { SortedMap } from "../support/sorted-map";
import { Terrain } from "../terrain/terrain";
import {
  newImage,
  syncObjectData,
  syncObjectState,
  syncSceneData,
  writeLevelImage,
} from "./images";
import { MAX_IMAGE_WORDS, Replicas, Special } from "./replica";

/** The server's record of its scene, and of when each word of it last changed. */
export class WorldRecord {
  readonly replicas: Replicas = new Replicas();
  /** The number of the latest update. */
  update: i32 = 0;
  /** The update in which this scene and map began. Nothing from before counts. */
  epoch: i32 = 0;
  /** For each object that has gone, the update that it went in, until every client knows. */
  readonly removals: SortedMap = new SortedMap();
  private terrain: Terrain | null = null;
  /** Where each cell that has ever changed is in the tiles' image, so that none moves in it. */
  private readonly ledger: SortedMap = new SortedMap();

  /** `settled` is the latest update that every client has. */
  capture(scene: Scene, settled: i32): void {
    const update = ++this.update;
    const level = scene.level;
    const replicas = this.replicas;
    if (level._terrain != this.terrain) {
      this.terrain = level._terrain;
      this.epoch = update;
      replicas.length = this.removals.length = this.ledger.length = 0;
    }
    let image = newImage();
    writeLevelImage(scene, image);
    this.keep(Special.Level, image);
    syncSceneData(scene, (image = newImage()));
    this.keep(Special.Scene, image);
    const top = changetype<Scene>(SceneStack.top);
    image = newImage();
    if (top != scene) syncSceneData(top, image);
    this.keep(Special.Overlay, image);
    this.captureTiles(level._terrain);
    for (let index = 0; index < level._all.length; index++) {
      const object = level._all.object(index);
      syncObjectState(object, (image = newImage()));
      syncObjectData(object, image);
      this.keep(object._id, image);
    }
    this.captureRemovals(level, settled);
  }

  private keep(id: i32, image: DataStream): void {
    if (image._overran) raise(Fault.TooMuchToSend);
    // A client that missed the removal of an object that has come back still has its old words.
    const isBack = this.removals.valueOf(id, 0) != 0;
    this.removals.put(id, 0, 0);
    this.replicas.of(id).recordImage(image, this.update, isBack);
  }

  private captureRemovals(level: Level, settled: i32): void {
    const replicas = this.replicas;
    const removals = this.removals;
    for (let index = removals.length - 2; index >= 0; index -= 2) {
      if (removals.get(index + 1) <= settled) removals.remove(index, 2);
    }
    for (let index = replicas.length - 2; replicas.idAt(index) > 0; index -= 2) {
      if (level.findById(replicas.idAt(index))) continue;
      removals.put(replicas.idAt(index), this.update, 0);
      replicas.remove(index, 2);
    }
  }

  /** Pairs of a key and its value plus one, 0 for "as the map has it". A type's key is negative. */
  private captureTiles(terrain: Terrain): void {
    const ledger = this.ledger;
    this.enrol(terrain._tileChanges, 0);
    this.enrol(terrain._typeChanges, -1);
    if (ledger.length > MAX_IMAGE_WORDS) raise(Fault.TooMuchToSend);
    const replica = this.replicas.of(Special.Tiles);
    for (let index = 0; index < ledger.length; index += 2) {
      const key = ledger.get(index);
      const value =
        key < 0 ? terrain._typeChanges.valueOf(~key, -1) : terrain._tileChanges.valueOf(key, -1);
      replica.record(ledger.get(index + 1), key, this.update, false);
      replica.record(ledger.get(index + 1) + 1, value + 1, this.update, false);
    }
  }

  private enrol(changes: SortedMap, flip: i32): void {
    for (let index = 0; index < changes.length; index += 2) {
      const key = changes.get(index) ^ flip;
      if (this.ledger.valueOf(key, -1) < 0) this.ledger.put(key, this.ledger.length, -1);
    }
  }
}
