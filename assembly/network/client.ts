import { Loop } from "../game/loop";
import { Input } from "../input/input";
import { Setup } from "../interface/game";
import { DataStream } from "../saves/data-stream";
import { SoundHistory } from "../sound/history";
import { setupField } from "../support/setup";
import { secretWord } from "./cookie";
import { Endpoint } from "./endpoint";
import { Mirror } from "./mirror";
import { Prediction } from "./prediction";
import {
  Connection,
  MAX_PARTS,
  Message,
  PAUSED,
  PROTOCOL_VERSION,
  ROOM_BYTES,
  TIMEOUT_TICKS,
  Wire,
} from "./protocol";
import { MAX_IMAGE_WORDS } from "./replica";

const SERVER: i32 = 0;
const HELLO_TICKS: i32 = 15;
/** Unchanged buttons are sent this often, which also repeats what was lost. */
const COMMAND_TICKS: i32 = 2;

/** A player's end: it sends buttons, and shows the server's scene. */
export class Client extends Endpoint {
  private readonly mirror: Mirror = new Mirror();
  private readonly prediction: Prediction = new Prediction();
  private cookie: i32 = 0;
  private silence: i32 = 0;
  /** The newest update that has begun to arrive, its parts as bits, and all of them once known. */
  private latest: i32 = 0;
  private parts: i32 = 0;
  private allParts: i32 = 0;
  private acknowledged: i32 = 0;
  private paused: bool = false;

  constructor() {
    super();
    this.connection = Connection.Joining;
    Loop.mirrored = SoundHistory.muted = true;
  }

  update(): void {
    if (this.connection == Connection.Left) return;
    this.receiveAll();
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
    this.mirror.advance(this.prediction, this.paused);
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
    if (message == Message.Update && key && key == this.cookie) this.takeUpdate(data);
    if (this.connection == Connection.Joined || key != secretWord(0)) return;
    if (message == Message.Challenge && data.remaining == 4) {
      const cookie = data.readI32();
      if (cookie == this.cookie) return;
      this.cookie = cookie;
      this.sendHello();
    }
    if (message == Message.Refusal && data.remaining == 1) {
      const reason: i32 = data.readU8();
      if (reason >= Connection.WrongRoom && reason <= Connection.RoomFull) this.connection = reason;
    }
  }

  private begin(message: Message): DataStream {
    const out = Wire.begin(message);
    out.writeI32(this.cookie);
    return out;
  }

  private sendHello(): void {
    const out = Wire.begin(Message.Hello);
    out.writeI32(PROTOCOL_VERSION);
    out.writeI32(load<i32>(setupField(Setup.CartCrc)));
    out.writeI32(secretWord(0));
    out.writeI32(secretWord(1));
    out.writeI32(this.cookie);
    memory.copy(out._take(ROOM_BYTES), setupField(Setup.Room), ROOM_BYTES);
    Wire.send(SERVER);
  }

  private disconnect(connection: Connection): void {
    this.connection = connection;
    this.cookie = this.silence = this.latest = this.acknowledged = this.mirror.epoch = 0;
    this.ownSeat = -1;
    this.setOccupied(0);
  }

  private takeUpdate(data: DataStream): void {
    const part: i32 = data.readU8();
    const seat: i32 = data.readU8();
    const occupied: i32 = data.readU8();
    const update = data._sync(0);
    const epoch = data._sync(0);
    const clock = data._sync(0);
    const played = data._sync(0);
    const pawnId = data._sync(0);
    if (data.remaining < 1 || part >= MAX_PARTS) return;
    if (update < this.latest || update <= this.acknowledged) return;
    if (update > this.latest) this.parts = this.allParts = 0;
    this.latest = update;
    this.silence = 0;
    this.connection = Connection.Joined;
    this.ownSeat = seat;
    this.setOccupied(occupied);
    this.mirror.enterEpoch(epoch);
    while (data.remaining > 1) {
      const replica = this.mirror.replicas.of(data._sync(0));
      for (let word = -1, gap = data._sync(0); gap > 0; gap = data._sync(0)) {
        if (<u32>(word += gap) >= <u32>MAX_IMAGE_WORDS) return;
        replica.patch(word, data._sync(0));
      }
    }
    this.parts |= 1 << part;
    if (data.readBool()) this.allParts = (2 << part) - 1;
    // Only a whole update is shown, so objects never refer to ones that have yet to arrive.
    if (this.parts != this.allParts) return;
    this.acknowledged = update;
    this.paused = pawnId == PAUSED;
    this.prediction.confirm(played);
    this.mirror.apply(clock, pawnId, this.prediction);
  }
}
