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
  stream.writeU16(promised);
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
  const outerSize = enterBlock(stream);
  const start = stream._position;
  const length = stream.remaining;
  stream._shortfall = 0;
  target.deserialize(stream);
  const read = stream._position - start + stream._shortfall;
  if (read > length || (exact && read < length))
    raise(Fault.WrongReadSize, read, length, className);
  leaveBlock(stream, outerSize);
}

export function writeEngineState(object: GameObject, stream: DataStream): void {
  const length = stream._take(2);
  const start = stream._position;
  object._syncState(stream);
  store<u16>(length, stream._position - start, 0, 1);
}

/** If a newer game has changed the base class, the fields that the block lacks stay as they are. */
export function readEngineState(object: GameObject, stream: DataStream): void {
  const outerSize = enterBlock(stream);
  object._syncState(stream);
  leaveBlock(stream, outerSize);
}

/** Makes a copy of an object, with a new id and in no level, through its own `serialize`. */
export function copyObject(object: GameObject, stream: DataStream): GameObject {
  const name = Classes.nameOf(object.classID);
  const copy = Classes.create(object.classID);
  writeEngineState(object, stream);
  writeOwnData(object, stream, name);
  if (stream._overran) raise(Fault.StreamOverrun, stream._size + stream._shortfall, stream._size);
  stream._open(stream._start, stream._position, true);
  stream._level = object._level;
  readEngineState(copy, stream);
  readOwnData(copy, stream, name, true);
  return copy;
}

function enterBlock(stream: DataStream): i32 {
  const outerSize = stream._size;
  const length: i32 = stream.readU16();
  stream._size = min(outerSize, stream._position + length);
  return outerSize;
}

function leaveBlock(stream: DataStream, outerSize: i32): void {
  stream._position = stream._size;
  stream._size = outerSize;
}
