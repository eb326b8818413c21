import { DataStream } from "./data-stream";

/** Anything with state of its own to keep: an object, a scene, or a game's own record. */
export class Serializable {
  /** Writes the fields that the subclass adds. */
  serialize(_out: DataStream): void {}

  /** Reads what `serialize` wrote, in the same order. `data.version` tells an older save. */
  deserialize(_data: DataStream): void {}

  /** Exactly how many bytes `serialize` writes now. */
  getDataSize(): i32 {
    return 0;
  }
}
