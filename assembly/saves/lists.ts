import { IntList } from "../support/int-list";
import { DataStream } from "./data-stream";

export function syncList(list: IntList, stream: DataStream): void {
  const length = syncLength(list, stream);
  stream._syncWords(list.address(0), length);
}

/** When reading, it makes the list that long. Every word takes at least one byte of the stream. */
export function syncLength(list: IntList, stream: DataStream): i32 {
  const length = stream._sync(list.length);
  if (!stream._reading) return length;
  list.length = 0;
  list.insert(0, min<u32>(length, stream.remaining));
  return list.length;
}
