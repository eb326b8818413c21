import { Fault } from "../interface/faults";
import { MAX_PLAYERS, Message } from "../interface/network";
import { raise } from "../support/fault";
import { MAX_PARTS, Wire } from "./protocol";
import { RemoteController } from "./remote-controller";
import { wireName } from "./replica";
import { WorldRecord } from "./world-record";

/** A replica's name, an index and a value at their longest. */
const ROOM_FOR_CHANGE: i32 = 5 + 2 + 5;
/** Where the byte with the part's number is: after the message and the cookie. */
const PART_OFFSET: i32 = 5;

/** Writes updates, in as many datagrams as they take. Each part repeats the header. */
export class UpdateWriter {
  private peer: i32 = 0;
  private headerBytes: i32 = 0;
  /** The replica that the datagram has named last; 0 for none. */
  private named: i32 = 0;

  /** Sends a player every word that has changed since the last update that they acknowledged. */
  send(
    record: WorldRecord,
    player: RemoteController,
    occupied: i32,
    clock: i32,
    pawnId: i32,
  ): void {
    const out = Wire.begin(Message.UpdatePart);
    out.writeI32(player._cookie);
    out.writeU8(player.seat);
    out.writeU8(occupied);
    out._sync(record.update);
    out._sync(record.epoch);
    out._sync(clock);
    out._sync(player._played);
    out._sync(pawnId);
    this.peer = player._peer;
    this.headerBytes = out._position;
    this.named = 0;

    const known = player._acknowledged;
    const replicas = record.replicas;
    for (let index = 0; index < replicas.length; index += 2) {
      const replica = replicas.replicaAt(index);
      if (replica.lastChange <= known) continue;
      for (let word = replica.changedIn.length - 1; word >= 0; word--) {
        if (unchecked(replica.changedIn[word]) <= known) continue;
        this.writeChange(replicas.idAt(index), word, replica.word(word));
      }
    }
    const removals = record.removals;
    for (let index = 0; index < removals.length; index += 2) {
      if (removals.get(index + 1) > player._settled) this.writeChange(removals.get(index), 0, 0);
    }
    store<u8>(out._start, Message.Update);
    Wire.send(this.peer);
  }

  private writeChange(id: i32, word: i32, value: i32): void {
    const out = Wire.outgoing;
    if (out.remaining < ROOM_FOR_CHANGE) {
      Wire.send(this.peer);
      const partAndSeat = <i32>load<u8>(out._start, PART_OFFSET) + MAX_PLAYERS;
      if (partAndSeat >= MAX_PARTS * MAX_PLAYERS) raise(Fault.TooMuchToSend);
      store<u8>(out._start, partAndSeat, PART_OFFSET);
      out._position = this.headerBytes;
      this.named = 0;
    }
    if (id != this.named) out._sync(wireName((this.named = id)));
    out._sync(word);
    out._sync(value);
  }
}
