// The datagrams. Each starts with a Message byte; "number" is a zigzag varint, "word" four bytes.
//
//   Hello      word each: version, cart CRC, identity (2), cookie; the room code, zero-padded
//   Challenge  word each: identity (first), cookie
//   Refusal    word: identity (first); byte: Connection
//   Commands   word: cookie; numbers: acknowledged update, last tick; bytes: buttons, oldest first
//   Goodbye    word: cookie
//   Update     word: cookie; bytes: part, seat, occupied seats; numbers: update, epoch, clock,
//              last tick played, pawn; records; byte: 1 in the last part, else 0
//
// A record is a replica's id, then pairs of gap to the next changed word and its value, then 0.
import { MAX_DATAGRAM_BYTES, TICKS_PER_SECOND } from "../interface/game";
import { receiveDatagram, sendDatagram } from "../interface/spritelet";
import { DataStream } from "../saves/data-stream";

export const PROTOCOL_VERSION: i32 = 1;
export const MAX_PLAYERS: i32 = 8;
export const UPDATE_TICKS: i32 = 3;
export const TIMEOUT_TICKS: i32 = 5 * TICKS_PER_SECOND;
/** Ticks of buttons that either side remembers; a power of two. */
export const HISTORY_TICKS: i32 = 64;
export const MAX_PARTS: i32 = 31;
export const ROOM_BYTES: i32 = 32;
/** Longer than any answer to it, so a forged sender's address gains an attacker nothing. */
export const HELLO_BYTES: i32 = 21 + ROOM_BYTES;
/** In place of a pawn's id: the server's level stands still. */
export const PAUSED: i32 = -1;

export const enum Message {
  Hello = 1,
  Challenge,
  Refusal,
  Commands,
  Goodbye,
  Update,
}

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

export class Wire {
  /** Who sent what `receive` returned. */
  static peer: i32 = 0;
  @lazy private static readonly incoming: DataStream = new DataStream(MAX_DATAGRAM_BYTES);
  @lazy private static readonly outgoing: DataStream = new DataStream(MAX_DATAGRAM_BYTES);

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
