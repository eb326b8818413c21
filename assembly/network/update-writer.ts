import { Fault } from "../interface/faults";
import { DataStream } from "../saves/data-stream";
import { raise } from "../support/fault";
import { MAX_PARTS, Message, Wire } from "./protocol";
import { RemoteController } from "./remote-controller";
import { Replica } from "./replica";
import { WorldRecord } from "./world-record";

/** An id, a gap and a value at their longest, the end of the record, and the closing byte. */
const ROOM_FOR_WORD: i32 = 5 + 2 + 5 + 1 + 1;

/** Sends a player every word that has changed since the last update that they acknowledged. */
export function sendUpdate(
  record: WorldRecord,
  player: RemoteController,
  occupied: i32,
  clock: i32,
  pawnId: i32,
): void {
  const replicas = record.replicas;
  const known = player._acknowledged;
  let index = 0;
  let word = 0;
  for (let part = 0; !part || index < replicas.length; part++) {
    if (part == MAX_PARTS) raise(Fault.TooMuchToSend);
    const out = Wire.begin(Message.Update);
    out.writeI32(player._cookie);
    out.writeU8(part);
    out.writeU8(player.seat);
    out.writeU8(occupied);
    out._sync(record.update);
    out._sync(record.epoch);
    out._sync(clock);
    out._sync(player._played);
    out._sync(pawnId);
    for (; index < replicas.length; index += 2, word = 0) {
      if (replicas.replicaAt(index).lastChange <= known) continue;
      word = writeRecord(out, replicas.idAt(index), replicas.replicaAt(index), word, known);
      if (word >= 0) break;
    }
    out.writeBool(index >= replicas.length);
    Wire.send(player._peer);
  }
}

/** Returns the first word that did not fit, or -1. */
function writeRecord(out: DataStream, id: i32, replica: Replica, word: i32, known: i32): i32 {
  const changedIn = replica.changedIn;
  // Of a removed object, only the word that says so.
  const end = id > 0 && !replica.word(0) ? 1 : changedIn.length;
  let previous = -1;
  for (; word < end; word++) {
    if (unchecked(changedIn[word]) <= known) continue;
    if (out.remaining < ROOM_FOR_WORD) break;
    if (previous < 0) out._sync(id);
    out._sync(word - previous);
    out._sync(replica.word(word));
    previous = word;
  }
  if (previous >= 0) out._sync(0);
  return word < end ? word : -1;
}
