import { sha256 } from "@noble/hashes/sha2.js";
import { BOARD_VERSION } from "../../assembly/interface/board";
import { CART_VERSION } from "../../assembly/interface/cart";
import { APP_BYTES, APP_OFFSET, PARTITION_TABLE_OFFSET } from "../../assembly/interface/flash";
import { CHIPS } from "../boards/chips";
import type { Board } from "../boards/schema";
import { UserError } from "../user-error";
import { sameBytes } from "./bytes";
import { isSpriteletTable, PARTITION_TABLE_BYTES } from "./partition-table";

/** A firmware file that has been checked, in its parts. */
export interface Firmware {
  bootloader: Uint8Array;
  table: Uint8Array;
  app: Uint8Array;
  variant: string;
}

/** Offsets in an image of Espressif's format, and in the description at the start of an app. */
const enum Image {
  Magic = 0,
  SegmentCount = 1,
  ChipId = 12,
  HasDigest = 23,
  Segments = 24,
  Version = 48,
  ProjectName = 80,
}

/** How much of an app says what it is. */
export const APP_HEADER_BYTES: number = 112;

const IMAGE_MAGIC = 0xe9;
const NAME_BYTES = 32;
const DIGEST_BYTES = 32;
const VERSION_PREFIX = `${CART_VERSION}.${BOARD_VERSION}-`;

/** Checks that a file is a whole Spritelet firmware for the board's chip. */
export function readFirmware(file: Uint8Array, board: Board, name: string): Firmware {
  const chip = CHIPS[board.chip];
  const refuse = (cause: string, fix: string): UserError =>
    new UserError(`${name} ${cause}. ${fix}.`);
  const appArea = file.subarray(APP_OFFSET, APP_OFFSET + APP_BYTES);
  if (appArea.length < APP_HEADER_BYTES || !isSpriteletApp(appArea)) {
    throw refuse(
      "is not a whole Spritelet firmware",
      `Use a release's file for the ${chip.name}, or what "idf.py merge-bin" makes`,
    );
  }
  const builtFor = Object.values(CHIPS).find(({ code }) => code === appArea[Image.ChipId]);
  if (builtFor !== chip) {
    throw refuse(
      `is for the ${builtFor?.name ?? "wrong chip"}, but "${board.id}" has an ${chip.name}`,
      `Use the file for ${board.chip}`,
    );
  }
  const variant = variantOf(appArea);
  const table = file.subarray(PARTITION_TABLE_OFFSET).subarray(0, PARTITION_TABLE_BYTES);
  if (variant === undefined || !isSpriteletTable(table)) {
    throw refuse("is from another version of Spritelet", "Use the firmware of this version");
  }
  const bootloader = wholeImage(file.subarray(chip.bootloaderOffset, PARTITION_TABLE_OFFSET));
  const app = wholeImage(appArea);
  if (!bootloader || !app) throw refuse("is damaged or cut short", "Download or build it again");
  return { bootloader, table, app, variant };
}

/** The variant of an app, from its header, if it reads this version's carts and boards. */
export function variantOf(app: Uint8Array): string | undefined {
  const version = readName(app, Image.Version);
  if (!isSpriteletApp(app) || !version.startsWith(VERSION_PREFIX)) return undefined;
  return version.slice(VERSION_PREFIX.length);
}

function isSpriteletApp(app: Uint8Array): boolean {
  return app[Image.Magic] === IMAGE_MAGIC && readName(app, Image.ProjectName) === "spritelet";
}

function readName(app: Uint8Array, at: number): string {
  return new TextDecoder().decode(app.subarray(at, at + NAME_BYTES)).split("\0")[0];
}

/** The image at the start of an area, if it matches the SHA-256 that ESP-IDF appends. */
function wholeImage(area: Uint8Array): Uint8Array | undefined {
  if (area[Image.Magic] !== IMAGE_MAGIC || area[Image.HasDigest] !== 1) return undefined;
  const view = new DataView(area.buffer, area.byteOffset, area.length);
  let end: number = Image.Segments;
  for (let segment = 0; segment < area[Image.SegmentCount]; segment++) {
    if (end + 8 > area.length) return undefined;
    end += 8 + view.getUint32(end + 4, true);
  }
  // A checksum byte follows, padded to end on a multiple of 16.
  end = Math.ceil((end + 1) / 16) * 16;
  const digest = area.subarray(end, end + DIGEST_BYTES);
  if (!sameBytes(sha256(area.subarray(0, end)), digest)) return undefined;
  return area.subarray(0, end + DIGEST_BYTES);
}
