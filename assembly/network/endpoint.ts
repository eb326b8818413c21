import { DataStream } from "../saves/data-stream";
import { PLAYERS_LOG_PREFIX } from "../interface/game";
import { MAX_DATAGRAMS_A_TICK } from "../interface/network";
import { log } from "../support/fault";
import { blankString } from "../support/setup";
import { Connection, Wire } from "./protocol";

/** What the server and a client have in common. By itself it is a game that plays offline. */
export class Endpoint {
  connection: Connection = Connection.Offline;
  /** One bit for each seat with a player in it. */
  occupied: i32 = 0;
  ownSeat: i32 = -1;

  update(): void {}

  leave(): void {}

  protected receive(_message: i32, _data: DataStream): void {}

  protected receiveAll(): void {
    for (let count = 0; count < MAX_DATAGRAMS_A_TICK; count++) {
      const data = Wire.receive();
      if (!data) return;
      this.receive(data.readU8(), data);
    }
  }

  protected setOccupied(occupied: i32): void {
    if (occupied == this.occupied) return;
    this.occupied = occupied;
    const bytes = PLAYERS_LOG_PREFIX.length << 1;
    const line = blankString(PLAYERS_LOG_PREFIX.length + 1);
    memory.copy(changetype<usize>(line), changetype<usize>(PLAYERS_LOG_PREFIX), bytes);
    store<u16>(changetype<usize>(line) + bytes, 48 + popcnt(occupied));
    log(line);
  }
}
