import { Changes } from "../game/change";
import { Scene } from "../game/scene";
import { SceneStack } from "../game/scene-stack";
import { Setup } from "../interface/game";
import { HELLO_BYTES, Message, TIMEOUT_TICKS, UPDATE_TICKS } from "../interface/network";
import { DataStream } from "../saves/data-stream";
import { ReferenceList } from "../support/reference-list";
import { setupField } from "../support/setup";
import { cookieFor } from "./cookie";
import { Endpoint } from "./endpoint";
import { Multiplayer } from "./multiplayer";
import { Connection, HISTORY_TICKS, PAUSED, ROOM_BYTES, Wire } from "./protocol";
import { RemoteController } from "./remote-controller";
import { UpdateWriter } from "./update-writer";
import { WorldRecord } from "./world-record";

/** A player who is further behind than this many updates is let go: their backlog takes memory. */
const LONGEST_BACKLOG: i32 = (2 * TIMEOUT_TICKS) / UPDATE_TICKS;

/** The authority: it takes buttons from the players, and tells them what has happened. */
export class Server extends Endpoint {
  private readonly seats: ReferenceList = new ReferenceList();
  private readonly record: WorldRecord = new WorldRecord();
  private readonly writer: UpdateWriter = new UpdateWriter();
  /** Goes into every cookie, and changes when one is retired, so that no Hello works twice. */
  private generation: i32 = 0;
  private ticks: i32 = 0;

  constructor(
    private readonly game: Multiplayer,
    seatCount: i32,
  ) {
    super();
    this.connection = Connection.Serving;
    for (let seat = 0; seat < seatCount; seat++) this.seats.push(new RemoteController(seat));
  }

  player(seat: i32): RemoteController {
    return this.seats.at<RemoteController>(seat);
  }

  update(): void {
    this.receiveAll();
    if (++this.ticks % UPDATE_TICKS == 0) this.broadcast();
    for (let seat = 0; seat < this.seats.length; seat++) {
      const player = this.player(seat);
      if (!player.connected) continue;
      const backlog = this.record.update - player._settled;
      if (++player._silence > TIMEOUT_TICKS || backlog > LONGEST_BACKLOG) this.unseat(player);
      else this.play(player);
    }
  }

  protected receive(message: i32, data: DataStream): void {
    if (message == Message.Hello) {
      if (data._size == HELLO_BYTES) this.greet(data);
      return;
    }
    const cookie = data.readI32();
    for (let seat = 0; seat < this.seats.length; seat++) {
      const player = this.player(seat);
      if (!player.connected || player._cookie != cookie || player._peer != Wire.peer) continue;
      if (message == Message.Commands) this.takeCommands(player, data);
      if (message == Message.Goodbye && !data.remaining && !data._overran) this.unseat(player);
    }
  }

  private greet(hello: DataStream): void {
    const cart = hello.readI32();
    const claim = memory.data(20, 8);
    memory.copy(claim, hello._take(12), 12);
    store<i32>(claim, Wire.peer, 12);
    store<i32>(claim, this.generation, 16);
    const cookie = cookieFor(claim, 5);
    const identity = load<i64>(claim);
    const shown = hello.readI32();
    const player = this.seatFor(identity);
    if (player && shown && player._cookie == shown) return;

    let refusal = Connection.Joined;
    if (!player) refusal = Connection.RoomFull;
    if (cart != load<i32>(setupField(Setup.CartCrc))) refusal = Connection.WrongGame;
    if (!isOwnRoom(hello._take(ROOM_BYTES))) refusal = Connection.WrongRoom;
    if (shown == cookie && refusal == Connection.Joined) {
      this.seat(changetype<RemoteController>(player), identity, cookie);
      return;
    }
    // Only an address that has proved itself learns whether its room code was right.
    const answer = Wire.begin(shown == cookie ? Message.Refusal : Message.Challenge);
    answer.writeI32(<i32>identity);
    if (shown == cookie) answer.writeU8(refusal);
    else answer.writeI32(cookie);
    Wire.send(Wire.peer);
  }

  /** The player's own seat, else one that was never used, else any that is empty. */
  private seatFor(identity: i64): RemoteController | null {
    let best: RemoteController | null = null;
    for (let seat = 0; seat < this.seats.length; seat++) {
      const player = this.player(seat);
      if (identity && player._identity == identity) return player;
      if (!player.connected && (!best || (best._identity && !player._identity))) best = player;
    }
    return best;
  }

  private seat(player: RemoteController, identity: i64, cookie: i32): void {
    const stayed = player.connected;
    if (!stayed) player.rejoined = identity != 0 && player._identity == identity;
    player._connect(Wire.peer, identity, cookie);
    player._joinedIn = this.record.update;
    if (stayed) {
      this.generation++;
      return;
    }
    this.setOccupied(this.occupied | (1 << player.seat));
    this.game.onJoin(player);
  }

  private unseat(player: RemoteController): void {
    player._cookie = 0;
    this.generation++;
    player.pad._advance(0);
    this.setOccupied(this.occupied & ~(1 << player.seat));
    this.game.onLeave(player);
  }

  private takeCommands(player: RemoteController, data: DataStream): void {
    const acknowledged = data._sync(-1);
    const lastTick = data._sync(-1);
    const count = data.remaining;
    if (<u32>acknowledged > <u32>this.record.update) return;
    if (data._overran || count > HISTORY_TICKS || lastTick < count) return;
    player._acknowledged = max(player._acknowledged, acknowledged);
    for (let before = count - 1; before >= 0; before--)
      player._hear(lastTick - before, data.readU8());
  }

  private play(player: RemoteController): void {
    let buttons = player._nextButtons();
    for (let button = 1; button < 256; button <<= 1) {
      if (buttons & button && !this.game.allows(player, button)) buttons ^= button;
    }
    player.pad._advance(buttons);
  }

  private broadcast(): void {
    if (!SceneStack.top || !this.occupied) return;
    const scene = SceneStack.scenes.at<Scene>(SceneStack.lowestShown);
    const paused = scene != SceneStack.top || Changes.closing;
    let settled = this.record.update;
    for (let seat = 0; seat < this.seats.length; seat++) {
      if (this.player(seat).connected) settled = min(settled, this.player(seat)._settled);
    }
    this.record.capture(scene, settled);
    for (let seat = 0; seat < this.seats.length; seat++) {
      const player = this.player(seat);
      if (!player.connected) continue;
      const pawn = player.pawn;
      const pawnId = paused ? PAUSED : pawn && scene.level.has(pawn) ? pawn._id : 0;
      this.writer.send(this.record, player, this.occupied, scene.level._clock, pawnId);
    }
  }
}

/** Bit 5 is all that tells a capital letter from a small one. */
function isOwnRoom(room: usize): bool {
  let difference = 0;
  for (let at = 0; at < ROOM_BYTES; at++) {
    difference |= load<u8>(room + at) ^ load<u8>(setupField(Setup.Room) + at);
  }
  return !(difference & ~32);
}
