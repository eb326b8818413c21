// The datagrams. Each starts with a Message byte; "number" is a zigzag varint, "word" four bytes.
//
//   Hello      word each: cart CRC, identity (2), attempt, cookie; the room code as Setup has it
//   Challenge  word each: identity (first), cookie
//   Refusal    word: identity (first); byte: Connection
//   Commands   word: cookie; numbers: acknowledged update, last tick; bytes: buttons, oldest first
//   Goodbye    word: cookie
//   Update     word: cookie; bytes: part * 8 + seat, occupied seats; numbers: update, epoch, clock,
//              last tick played, pawn; then changes
//
// A change is two numbers, a word's index and its value. A negative number before it names the
// replica that this change and the next ones belong to.

export const enum Message {
  Hello = 1,
  Challenge,
  Refusal,
  Commands,
  Goodbye,
  /** The last part of an update, or its only one. Only a player is sent these two. */
  Update,
  UpdatePart,
}

export const MAX_PLAYERS: i32 = 8;
export const UPDATE_TICKS: i32 = 3;
export const TIMEOUT_TICKS: i32 = 300;
/** Longer than any answer to it, so a forged sender's address gains an attacker nothing. */
export const HELLO_BYTES: i32 = 53;
/** A game reads no more than this in one tick. */
export const MAX_DATAGRAMS_A_TICK: i32 = 256;

/** What a client shows and logs when it is refused. */
export const WRONG_ROOM_TEXT: string = "Wrong room code";
export const WRONG_GAME_TEXT: string = "The server has another cart";
export const ROOM_FULL_TEXT: string = "The room is full";
