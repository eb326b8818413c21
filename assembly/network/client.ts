import { Loop } from "../game/loop";
import { Input } from "../input/input";
import { Setup } from "../interface/game";
import { MAX_PLAYERS, Message, TIMEOUT_TICKS } from "../interface/network";
import { DataStream } from "../saves/data-stream";
import { SoundHistory } from "../sound/history";
import { log } from "../support/fault";
import { setupField } from "../support/setup";
import { secretWord } from "./cookie";
import { Endpoint } from "./endpoint";
import { Mirror } from "./mirror";
import { Multiplayer } from "./multiplayer";
import { Prediction } from "./prediction";
import { Connection, describe, MAX_PARTS, ROOM_BYTES, Wire } from "./protocol";
import { MAX_IMAGE_WORDS, Replica, wireName } from "./replica";

const SERVER: i32 = 0;
const HELLO_TICKS: i32 = 15;
/** Unchanged buttons are sent this often, which also repeats what was lost. */
const COMMAND_TICKS: i32 = 2;

/** A player's end: it sends buttons, and shows the server's scene. */
export class Client extends Endpoint {
  private readonly mirror: Mirror;
  private readonly prediction: Prediction = new Prediction();
  private cookie: i32 = 0;
  /** Goes into the cookie, so that the server can tell a new start from a repeated Hello. */
  private attempt: i32 = 0;
  private silence: i32 = 0;
  /** The newest update that has begun to arrive, its parts as bits, and all of them once known. */
  private latest: i32 = 0;
  private parts: i32 = 0;
  private allParts: i32 = 0;
  private acknowledged: i32 = 0;

  constructor(game: Multiplayer) {
    super();
    this.mirror = new Mirror(game);
    this.connection = Connection.Joining;
    SoundHistory.heard = -1;
    Loop.mirrored = SoundHistory.muted = true;
  }

  update(): void {
    if (this.connection == Connection.Left) return;
    this.receiveAll();
    this.mirror.apply(this.prediction);
    if (this.connection != Connection.Joined) {
      // Also after a refusal: a seat may come free, or the right server start.
      if (this.silence++ % HELLO_TICKS == 0) this.sendHello();
      return;
    }
    if (++this.silence > TIMEOUT_TICKS) {
      this.disconnect(Connection.Joining);
      return;
    }
    const pad = Input.player1;
    this.prediction.remember(pad.buttons);
    this.mirror.advance(this.prediction);
    if (pad.buttons == pad._previous && this.prediction.tick % COMMAND_TICKS) return;
    const out = this.begin(Message.Commands);
    out._sync(this.acknowledged);
    this.prediction.writeUnplayed(out);
    Wire.send(SERVER);
  }

  leave(): void {
    this.begin(Message.Goodbye);
    Wire.send(SERVER);
    this.disconnect(Connection.Left);
  }

  protected receive(message: i32, data: DataStream): void {
    const key = data.readI32();
    if (key && key == this.cookie && (message & ~1) == Message.Update) {
      this.takeUpdate(data, message == Message.Update);
    }
    if (this.connection == Connection.Joined || key != secretWord(0)) return;
    if (message == Message.Challenge && data.remaining == 4) {
      const cookie = data.readI32();
      if (cookie == this.cookie) return;
      this.cookie = cookie;
      this.sendHello();
    }
    if (message == Message.Refusal && data.remaining == 1) {
      const reason: i32 = data.readU8();
      if (reason < Connection.WrongRoom || reason > Connection.RoomFull) return;
      if (reason != this.connection) log(describe(reason));
      this.connection = reason;
    }
  }

  private begin(message: Message): DataStream {
    const out = Wire.begin(message);
    out.writeI32(this.cookie);
    return out;
  }

  private sendHello(): void {
    const out = Wire.begin(Message.Hello);
    out.writeI32(load<i32>(setupField(Setup.CartCrc)));
    out.writeI32(secretWord(0));
    out.writeI32(secretWord(1));
    out.writeI32(this.attempt);
    out.writeI32(this.cookie);
    memory.copy(out._take(ROOM_BYTES), setupField(Setup.Room), ROOM_BYTES);
    Wire.send(SERVER);
  }

  private disconnect(connection: Connection): void {
    this.connection = connection;
    this.cookie = this.silence = this.latest = this.acknowledged = this.mirror.epoch = 0;
    this.attempt++;
    this.ownSeat = SoundHistory.heard = -1;
    this.setOccupied(0);
  }

  private takeUpdate(data: DataStream, isLast: bool): void {
    const partAndSeat: i32 = data.readU8();
    const part = partAndSeat / MAX_PLAYERS;
    const occupied: i32 = data.readU8();
    const update = data._sync(0);
    const epoch = data._sync(0);
    const clock = data._sync(0);
    const played = data._sync(0);
    const pawnId = data._sync(0);
    if (data._overran || part >= MAX_PARTS) return;
    if (update < this.latest || update <= this.acknowledged) return;
    if (update > this.latest) this.parts = this.allParts = 0;
    this.latest = update;
    this.silence = 0;
    this.connection = Connection.Joined;
    this.ownSeat = partAndSeat % MAX_PLAYERS;
    this.setOccupied(occupied);
    // Updates that arrive together are shown as one, but half of one must not mix into that.
    if (part || !isLast) this.mirror.apply(this.prediction);
    this.mirror.enterEpoch(epoch);
    this.takeChanges(data);
    this.parts |= 1 << part;
    if (isLast) this.allParts = (2 << part) - 1;
    // Only a whole update is shown, so objects never refer to ones that have yet to arrive.
    if (this.parts != this.allParts) return;
    this.acknowledged = update;
    this.prediction.confirm(played);
    this.mirror.complete(clock, pawnId);
  }

  private takeChanges(data: DataStream): void {
    let replica: Replica | null = null;
    while (data.remaining) {
      const index = data._sync(0);
      if (index < 0) replica = this.mirror.replicas.of(wireName(index));
      else if (replica && index < MAX_IMAGE_WORDS) replica.patch(index, data._sync(0));
    }
  }
}
