import { DisplayList } from "../graphics/display-list";
import { DataStream } from "./data-stream";

export class SharedBuffer {
  /** What `Saves.version` says. */
  static version: i32 = 1;
  @lazy static readonly stream: DataStream = new DataStream(0);
}

/** The one stream that saves and replicas go through. It takes no memory from the heap. */
export function openBuffer(size: i32, reading: bool): DataStream {
  const stream = SharedBuffer.stream._open(DisplayList.borrowMemory(), size, reading);
  stream._lenient = true;
  stream._fixedWidth = false;
  stream._level = null;
  stream.version = SharedBuffer.version;
  return stream;
}
