// What both ends share. `interface/network.ts` lays the datagrams out.
import { MAX_DATAGRAM_BYTES } from "../interface/game";
import { Message, ROOM_FULL_TEXT, WRONG_GAME_TEXT, WRONG_ROOM_TEXT } from "../interface/network";
import { receiveDatagram, sendDatagram } from "../interface/spritelet";
import { DataStream } from "../saves/data-stream";

/** Ticks of buttons that either side remembers; a power of two. */
export const HISTORY_TICKS: i32 = 64;
export const MAX_PARTS: i32 = 31;
export const ROOM_BYTES: i32 = 32;
/** In place of a pawn's id: the server's level stands still. */
export const PAUSED: i32 = -1;

/** How a game stands with its server. */
export enum Connection {
  /** It was started without a server, and plays by itself. */
  Offline,
  /** It is the server. */
  Serving,
  /** Looking for the server: at first, or after hearing nothing for five seconds. */
  Joining,
  Joined,
  WrongRoom,
  /** The server runs another cart. */
  WrongGame,
  RoomFull,
  Left,
}

/** Why a client is not playing. */
export function describe(connection: Connection): string {
  if (connection == Connection.WrongRoom) return WRONG_ROOM_TEXT;
  if (connection == Connection.WrongGame) return WRONG_GAME_TEXT;
  if (connection == Connection.RoomFull) return ROOM_FULL_TEXT;
  return connection == Connection.Left ? "You have left" : "Looking for the server…";
}

export class Wire {
  /** Who sent what `receive` returned. */
  static peer: i32 = 0;
  @lazy private static readonly incoming: DataStream = new DataStream(MAX_DATAGRAM_BYTES);
  @lazy static readonly outgoing: DataStream = new DataStream(MAX_DATAGRAM_BYTES);

  /** Reading past its end gives zeros and sets `_overran`, so no datagram can stop the game. */
  static receive(): DataStream | null {
    const stream = Wire.incoming;
    const peer = memory.data(4, 4);
    const length = receiveDatagram(stream._start, peer);
    if (length < 0) return null;
    Wire.peer = load<i32>(peer);
    stream._lenient = true;
    return stream._open(stream._start, length, true);
  }

  static begin(message: Message): DataStream {
    const stream = Wire.outgoing._open(Wire.outgoing._start, MAX_DATAGRAM_BYTES, false);
    stream.writeU8(message);
    return stream;
  }

  static send(peer: i32): void {
    sendDatagram(peer, Wire.outgoing._start, Wire.outgoing._position);
  }
}
