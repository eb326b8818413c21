import { Change, requestChange } from "../game/change";
import { Scene } from "../game/scene";
import { Transition } from "../game/transition";
import { DisplayList } from "../graphics/display-list";
import { MAX_SAVE_BYTES, StoreResult } from "../interface/game";
import { readSave, writeSave } from "../interface/spritelet";
import { GameObject } from "../objects/game-object";
import { copyObject, readOwnData, writeOwnData } from "./blocks";
import { openBuffer, SharedBuffer } from "./buffer";
import { DataStream } from "./data-stream";
import { knowsScene, readScene, startSavedScene, writeScene } from "./scene-state";
import { Serializable } from "./serializable";

/** How saving or loading went. Whatever goes wrong, the save that was in the slot is kept. */
export enum SaveResult {
  Ok = StoreResult.Done,
  /** The slot is empty. */
  Missing = StoreResult.Missing,
  /** The game has used its 16 slots or 32 KiB, or the board's store is full. */
  Full = StoreResult.Full,
  /** The store could not be read or written. */
  Failed = StoreResult.Failed,
  /** The data takes more than 8 KiB. */
  TooLarge = -4,
  /** The checksum is wrong. */
  Damaged = -5,
  /** A newer version of the game, or of Spritelet, wrote it. */
  TooNew = -6,
  /** It names a ClassID, scene or map that the game lacks, or is not of the kind asked for. */
  Unknown = -7,
}

const FORMAT_VERSION: i32 = 1;

const enum SaveKind {
  Record = 1,
  Scene = 2,
}

/** Saves in named slots, kept per game. A power cut leaves the old save or the new one. */
export class Saves {
  /** The game's data version. Raise it when a `serialize` changes; `data.version` tells them apart. */
  static get version(): i32 {
    return SharedBuffer.version;
  }

  static set version(version: i32) {
    SharedBuffer.version = version;
  }

  /** Stores a record of the game's own, such as high scores. */
  static save<T extends Serializable>(slot: string, record: T): SaveResult {
    const stream = beginSave(SaveKind.Record);
    writeOwnData(record, stream, nameof<T>());
    return finishSave(slot, stream);
  }

  /** Fills a record from a slot. Unless the result is `Ok`, the record is untouched. */
  static load<T extends Serializable>(slot: string, record: T): SaveResult {
    const result = openSave(slot, SaveKind.Record);
    const stream = SharedBuffer.stream;
    if (!result) readOwnData(record, stream, nameof<T>(), stream.version == Saves.version);
    return result;
  }

  /**
   * Stores a scene with its whole level: objects, references, changed tiles, timers, camera and
   * the random state. Every object's class must have been added with `Game.addClass`.
   */
  static saveScene(slot: string, scene: Scene): SaveResult {
    const stream = beginSave(SaveKind.Scene);
    writeScene(scene, stream);
    return finishSave(slot, stream);
  }

  /**
   * If the result is `Ok`, the saved scene replaces all scenes after this tick. Its `start` runs
   * first; then the level becomes the saved one, and the scene's `deserialize` runs.
   */
  static loadScene(slot: string, transition: Transition | null = null): SaveResult {
    const result = Saves.checkScene(slot);
    if (!result) requestChange(new SceneLoad(slot), transition);
    return result;
  }

  /** What `loadScene` would return: for a menu's "Continue". */
  static checkScene(slot: string): SaveResult {
    const result = openSave(slot, SaveKind.Scene);
    return result || knowsScene(SharedBuffer.stream) ? result : SaveResult.Unknown;
  }

  /** Whether a slot holds anything. */
  static exists(slot: string): bool {
    return readSave(changetype<usize>(slot), slot.length, 0, 0) >= 0;
  }

  /** Empties a slot. */
  static erase(slot: string): SaveResult {
    return writeSave(changetype<usize>(slot), slot.length, 0, 0);
  }

  /** Re-creates an object from its ClassID and its serialized state: a good test of both. */
  static copy<T extends GameObject>(object: T): T {
    return changetype<T>(copyObject(object, openBuffer(MAX_SAVE_BYTES, false)));
  }
}

class SceneLoad extends Change {
  constructor(private readonly slot: string) {
    super();
  }

  apply(): void {
    // The slot is read twice, because `start` may itself use the buffer.
    if (Saves.checkScene(this.slot)) return;
    const scene = startSavedScene(SharedBuffer.stream);
    if (Saves.checkScene(this.slot)) return;
    readScene(scene, SharedBuffer.stream, SharedBuffer.stream.version == Saves.version);
  }
}

function beginSave(kind: SaveKind): DataStream {
  const stream = openBuffer(MAX_SAVE_BYTES, false);
  stream.writeI32(0);
  stream.writeU8(FORMAT_VERSION);
  stream.writeU8(kind);
  stream.writeI32(Saves.version);
  return stream;
}

function finishSave(slot: string, stream: DataStream): SaveResult {
  if (stream._overran) return SaveResult.TooLarge;
  store<i32>(stream._start, checksum(stream._start, stream._position));
  return writeSave(changetype<usize>(slot), slot.length, stream._start, stream._position);
}

/** Leaves the shared stream just past the header. */
function openSave(slot: string, kind: SaveKind): SaveResult {
  const length = readSave(
    changetype<usize>(slot),
    slot.length,
    DisplayList.borrowMemory(),
    MAX_SAVE_BYTES,
  );
  if (length < 0) return length;
  if (length > MAX_SAVE_BYTES) return SaveResult.Damaged;
  const stream = openBuffer(length, true);
  const stored = stream.readI32();
  const format: i32 = stream.readU8();
  const storedKind: i32 = stream.readU8();
  stream.version = stream.readI32();
  if (stream._overran || stored != checksum(stream._start, length)) return SaveResult.Damaged;
  if (format > FORMAT_VERSION || stream.version > Saves.version) return SaveResult.TooNew;
  return storedKind == kind ? SaveResult.Ok : SaveResult.Unknown;
}

/** FNV-1a of all but the first four bytes, where it is stored. A CRC would need a table. */
function checksum(start: usize, length: i32): i32 {
  let hash = <i32>0x811c9dc5;
  for (let index = 4; index < length; index++) hash = (hash ^ load<u8>(start + index)) * 0x01000193;
  return hash;
}
