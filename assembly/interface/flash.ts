// Where things are in a board's flash. The layout is the same on every chip, for 4 MB and up.
//
// A firmware file is one image from address 0: bootloader, partition table and app. The flasher
// never writes the saves. It blanks the cart's first sector before any other write and restores it
// last, so a flash that was cut short reads as "no cart".

export const FLASH_SECTOR_BYTES: i32 = 0x1000;
export const FLASH_MIN_BYTES: i32 = 0x400000;
export const PARTITION_TABLE_OFFSET: i32 = 0x8000;

/** "factory": type app, subtype factory. */
export const APP_OFFSET: i32 = 0x10000;
export const APP_BYTES: i32 = 0x170000;

/** "nvs": type data, subtype nvs. */
export const SAVES_OFFSET: i32 = 0x180000;
export const SAVES_BYTES: i32 = 0x40000;

/** The type of the three partitions below, from the range that ESP-IDF leaves to applications. */
export const PARTITION_TYPE: i32 = 0x40;

export const enum PartitionSubtype {
  Board = 0,
  Wifi = 1,
  Cart = 2,
}

/** "board": a BoardRecord. */
export const BOARD_OFFSET: i32 = 0x1c0000;
export const BOARD_BYTES: i32 = 0x1000;

/** "wifi": a WifiRecord, or blank. */
export const WIFI_OFFSET: i32 = 0x1c1000;
export const WIFI_BYTES: i32 = 0x1000;

/** "cart": aligned to the 64 KiB pages in which flash is mapped. */
export const CART_OFFSET: i32 = 0x1d0000;
export const CART_BYTES: i32 = 0x230000;

/** "SPLW". */
export const WIFI_MAGIC: u32 = 0x574c5053;

/** Texts are UTF-8, zero-padded, with at least one zero. None of it may reach a log. */
export const enum WifiRecord {
  Magic = 0, // u32
  ServerPort = 4, // u16; two reserved bytes follow
  Name = 8, // the SSID, up to 32 bytes
  Password = 44, // up to 64 bytes; empty for an open network
  Server = 112, // a host name or IPv4 address, up to 63 bytes
  Room = 176, // up to MAX_ROOM_CODE bytes
  Crc = 192, // u32, zlib's CRC-32 of all before it
  Size = 196,
}
