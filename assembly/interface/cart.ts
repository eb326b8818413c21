// The cart file: header, game.wasm, asset pack, then a CRC-32 (zlib's) of all before it.
//
// This folder is the host interface. Its files are valid AssemblyScript and valid TypeScript, and
// the C header is generated from them. A record is an enum of byte offsets that ends in `Size`.
// Numbers are little-endian.

/** "SPLT". */
export const CART_MAGIC: u32 = 0x544c5053;
export const CART_VERSION: i32 = 1;
export const CART_ID_BYTES: i32 = 32;
export const CART_TITLE_BYTES: i32 = 64;

export const enum CartHeader {
  Magic = 0, // u32
  Version = 4, // u16
  Flags = 6, // u16, CartFlag
  TotalSize = 8, // u32, CRC included
  WasmOffset = 12, // u32
  WasmSize = 16, // u32
  AssetsOffset = 20, // u32, a multiple of 4
  AssetsSize = 24, // u32
  MemoryPages = 28, // u16; two reserved bytes follow
  Id = 32, // ASCII, zero-padded: keeps one game's saves from another's
  Title = 64, // UTF-8, zero-padded
  Size = 128,
}

export const enum CartFlag {
  Portrait = 1,
  Network = 2,
}
