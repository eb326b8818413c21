// A block is a 16-bit length and that many bytes, so a reader never strays into the next one.
import { Fault } from "../interface/faults";
import { Classes } from "../objects/classes";
import { GameObject } from "../objects/game-object";
import { raise } from "../support/fault";
import { DataStream } from "./data-stream";
import { Serializable } from "./serializable";

/** Writes what a game's class serializes, and holds it to its `getDataSize`. */
export function writeOwnData(source: Serializable, stream: DataStream, className: string): void {
  const promised = source.getDataSize();
  stream._writeHalf(promised);
  const start = stream._position;
  source.serialize(stream);
  const written = stream._position - start;
  if (written != promised && !stream._overran) {
    raise(Fault.WrongDataSize, written, promised, className);
  }
}

/** With `exact`, the data is of this version of the game, so every byte must be read. */
export function readOwnData(
  target: Serializable,
  stream: DataStream,
  className: string,
  exact: bool,
): void {
  const block = beginBlock(stream);
  const start = stream._position;
  const length = stream.remaining;
  stream._shortfall = 0;
  target.deserialize(stream);
  const read = stream._position - start + stream._shortfall;
  if (read > length || (exact && read < length))
    raise(Fault.WrongReadSize, read, length, className);
  endBlock(stream, block);
}

/** If a newer game has changed the base class, the fields that the block lacks stay as they are. */
export function syncEngineState(object: GameObject, stream: DataStream): void {
  const block = beginBlock(stream);
  object._syncState(stream);
  endBlock(stream, block);
}

/** Makes a copy of an object, with a new id and in no level, through its own `serialize`. */
export function copyObject(object: GameObject, stream: DataStream): GameObject {
  const name = Classes.nameOf(object.classID);
  const copy = Classes.create(object.classID);
  syncEngineState(object, stream);
  writeOwnData(object, stream, name);
  if (stream._overran) raise(Fault.StreamOverrun, stream._size + stream._shortfall, stream._size);
  stream._open(stream._start, stream._position, true);
  stream._level = object._level;
  syncEngineState(copy, stream);
  readOwnData(copy, stream, name, true);
  return copy;
}

/** Returns what `endBlock` needs: where the length goes or, reading, the size of the whole. */
export function beginBlock(stream: DataStream): i32 {
  if (!stream._reading) return <i32>stream._take(2);
  const outerSize = stream._size;
  const length: i32 = stream.readU16();
  stream._size = min(outerSize, stream._position + length);
  return outerSize;
}

export function endBlock(stream: DataStream, block: i32): void {
  if (stream._reading) {
    stream._position = stream._size;
    stream._size = block;
  } else {
    store<u16>(block, stream._start + stream._position - block - 2, 0, 1);
  }
}
