import { md5 } from "@noble/hashes/legacy.js";
import * as layout from "../../assembly/interface/flash";
import { PARTITION_TYPE, PartitionSubtype } from "../../assembly/interface/flash";
import { sameBytes } from "./bytes";

/** One row of ESP-IDF's partition table. */
export interface Partition {
  name: string;
  type: number;
  subtype: number;
  offset: number;
  size: number;
}

/** The most that a table takes of its sector. */
export const PARTITION_TABLE_BYTES: number = 0xc00;

const ROW_BYTES = 32;
const ROW_MAGIC = 0x50aa;
const DIGEST_MAGIC = 0xebeb;

function row(name: string, type: number, subtype: number, offset: number, size: number): Partition {
  return { name, type, subtype, offset, size };
}

/** The table that every Spritelet firmware has. */
export const PARTITIONS: Partition[] = [
  row("factory", 0, 0, layout.APP_OFFSET, layout.APP_BYTES),
  row("nvs", 1, 2, layout.SAVES_OFFSET, layout.SAVES_BYTES),
  row("board", PARTITION_TYPE, PartitionSubtype.Board, layout.BOARD_OFFSET, layout.BOARD_BYTES),
  row("wifi", PARTITION_TYPE, PartitionSubtype.Wifi, layout.WIFI_OFFSET, layout.WIFI_BYTES),
  row("cart", PARTITION_TYPE, PartitionSubtype.Cart, layout.CART_OFFSET, layout.CART_BYTES),
];

/** Whether these bytes are a whole table, by its own digest, with each of Spritelet's partitions. */
export function isSpriteletTable(table: Uint8Array): boolean {
  const view = new DataView(table.buffer, table.byteOffset, table.length);
  const places = new Set<string>();
  for (let at = 0; at + ROW_BYTES <= table.length; at += ROW_BYTES) {
    const magic = view.getUint16(at, true);
    if (magic === DIGEST_MAGIC) {
      return (
        sameBytes(md5(table.subarray(0, at)), table.subarray(at + 16, at + ROW_BYTES)) &&
        PARTITIONS.every(({ type, subtype, offset, size }) =>
          places.has([type, subtype, offset, size].join()),
        )
      );
    }
    if (magic !== ROW_MAGIC) break;
    const [offset, size] = [view.getUint32(at + 4, true), view.getUint32(at + 8, true)];
    places.add([table[at + 2], table[at + 3], offset, size].join());
  }
  return false;
}
