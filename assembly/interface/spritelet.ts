// The imports of game.wasm; this file's name is their module's. Every parameter is an i32 in wasm.
// A host checks each pointer and range, and stops the game with Fault.BadHostCall on a wrong one.

/** Fills a Setup record. */
export declare function readSetup(record: usize): void;

/** Hands over this tick's display list, which the host copies. Without it the last picture stays. */
export declare function present(list: usize, length: i32): void;

/** Copies bytes of an asset into the game's memory. */
export declare function readAsset(asset: i32, offset: i32, target: usize, length: i32): void;

/** Queues one SoundCommand record. */
export declare function playSound(command: usize): void;

/** Writes a line to the log. */
export declare function log(text: usize, units: i32): void;

/** Stops the game with a Fault, whose message takes the two numbers and the text. Never returns. */
export declare function fail(fault: i32, first: i32, second: i32, text: usize, units: i32): void;

/** Returns a save's length or a StoreResult, and copies the save if `capacity` holds all of it. */
export declare function readSave(slot: usize, units: i32, target: usize, capacity: i32): i32;

/** Replaces a save whole or not at all; a length of 0 deletes it. Returns a StoreResult. */
export declare function writeSave(slot: usize, units: i32, data: usize, length: i32): i32;

/** Sends a datagram, or loses it. A client's only peer, the server, is 0. */
export declare function sendDatagram(peer: i32, data: usize, length: i32): void;

/** Copies the next datagram, of at most MAX_DATAGRAM_BYTES. Returns its length or NO_DATAGRAM. */
export declare function receiveDatagram(target: usize, peerTarget: usize): i32;
