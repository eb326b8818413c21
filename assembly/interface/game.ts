// The calls between a host and game.wasm. The imports are declared in `spritelet.ts`.
//
// The game exports `memory` (fixed size), `boot()`, called once, and `tick(buttons, pointer)`,
// called 60 times a second, which returns a GameStatus. `buttons` holds Button bits, the second
// player's shifted left by PLAYER_BUTTON_BITS; a host keeps a press set until one tick has seen it.
// `pointer` is x | y << 16, or NO_POINTER.

export const TICKS_PER_SECOND: i32 = 60;
export const PLAYER_BUTTON_BITS: i32 = 8;
export const NO_POINTER: i32 = -1;

/** A button of the pad, as a bit. */
export const enum Button {
  Up = 1,
  Down = 2,
  Left = 4,
  Right = 8,
  A = 16,
  B = 32,
  Start = 64,
  Select = 128,
}

/** Where the game is in its life. */
export const enum GameStatus {
  Starting = 0,
  Running = 1,
  /** The game has shut down: the last picture stays, and further ticks do nothing. */
  Exited = 2,
}

export const MAX_SCENE_NAME: i32 = 31;
export const MAX_ROOM_CODE: i32 = 15;
export const SECRET_BYTES: i32 = 16;

/** What `readSetup` writes. Strings are a u16 length and UTF-16 units. */
export const enum Setup {
  Width = 0, // u16
  Height = 2, // u16
  Role = 4, // u32, NetworkRole
  CartCrc = 8, // u32
  Secret = 12, // random bytes when the role is not Offline, else zero
  Room = 28, // string
  Scene = 60, // string: where to start; empty for the first scene
  Size = 124,
}

export const enum NetworkRole {
  Offline = 0,
  Client = 1,
  Server = 2,
}

/** A networked game logs this and the count whenever a player comes or goes. */
export const PLAYERS_LOG_PREFIX: string = "Players: ";

export const MAX_DATAGRAM_BYTES: i32 = 1024;
export const NO_DATAGRAM: i32 = -1;

/** A slot's name is 1 to 15 of a-z, 0-9, "-" and "_": 15 is what an NVS key holds. */
export const MAX_SLOT_NAME: i32 = 15;
export const MAX_SAVE_BYTES: i32 = 8192;
/** Each game's share of a board's store, enforced by every host alike. */
export const MAX_SAVE_SLOTS: i32 = 16;
export const MAX_SAVE_TOTAL_BYTES: i32 = 32768;

export const enum StoreResult {
  Done = 0,
  Missing = -1,
  Full = -2,
  Failed = -3,
}

/** Loop rounds in one tick, and nested recursive calls, before the build's guards stop the game. */
export const LOOP_FUEL: i32 = 1000000;
export const MAX_CALL_DEPTH: i32 = 64;
