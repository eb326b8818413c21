import {
  APP_OFFSET,
  BOARD_OFFSET,
  CART_OFFSET,
  FLASH_SECTOR_BYTES,
  PARTITION_TABLE_OFFSET,
  WIFI_OFFSET,
} from "../../assembly/interface/flash";
import { CHIPS } from "../boards/chips";
import { encodeBoard } from "../boards/encode";
import type { Board } from "../boards/schema";
import { UserError } from "../user-error";
import { APP_HEADER_BYTES, variantOf, type Firmware } from "./firmware-file";
import { DEFAULT_FLASH_BAUD, Loader } from "./loader";
import { encodeNetwork, type NetworkSettings } from "./network";
import { isSpriteletTable, PARTITION_TABLE_BYTES } from "./partition-table";
import type { SerialDevice } from "./serial-device";
import {
  interprets,
  isNative,
  missingFirmware,
  offlineVariantFor,
  releaseName,
  variantFor,
} from "./variant";
import { changesTo, holds, region, sealed, slice, type FlashMemory, type Region } from "./writes";

/** Where a flash has got to. `total` is 0 for a step of unknown length. */
export interface FlashProgress {
  step: string;
  done: number;
  total: number;
}

/** What to put on a board. */
export interface FlashJob {
  board: Board;
  cart: Uint8Array;
  /** Without one, the board's own is kept if it can run the cart. */
  firmware?: Firmware;
  /** Without them, the board's own are kept; null erases those. */
  network?: NetworkSettings | null;
  baud?: number;
  onProgress?(progress: FlashProgress): void;
}

/** What a flash did. */
export interface FlashResult {
  bytesWritten: number;
  summary: string;
}

/** What the flash should hold at the end. */
interface Contents {
  firmware?: { code: Region[]; table: Region };
  settings: Region[];
  cart: Region;
}

/** Puts a game on a board, writing only what differs, and starts it. Saves are never touched. */
export async function flashBoard(device: SerialDevice, job: FlashJob): Promise<FlashResult> {
  const contents = contentsOf(job);
  const report = (step: string, done = 0, total = 0): void =>
    job.onProgress?.({ step, done, total });
  const loader = new Loader(device, job.baud ?? DEFAULT_FLASH_BAUD);
  let outcome = "Nothing was written";
  try {
    report("Connecting");
    await loader.connect(job.board);
    report("Comparing");
    if (!contents.firmware) await checkInstalledFirmware(loader, job);
    const writes = await planWrites(loader, contents);
    const total = writes.reduce((sum, { data }) => sum + data.length, 0);
    let done = 0;
    for (const write of writes) {
      outcome = "The flash is unfinished, so the board needs a new one; its saves are safe";
      await loader.write(write.address, write.data, (part) =>
        report(`Writing the ${write.name}`, done + Math.round(part * write.data.length), total),
      );
      // Each write is verified before the next, so that no seal goes on bad data.
      if (!(await holds(loader, write))) throw verifyFailure(write);
      done += write.data.length;
    }
    return { bytesWritten: total, summary: summarize(writes, total) };
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(
      `The board stopped answering. ${outcome}. Check the cable and the power, then flash again; ` +
        `if it keeps happening, try --baud 115200.`,
      { cause: error },
    );
  } finally {
    await loader.close();
  }
}

function contentsOf({ board, cart, firmware, network }: FlashJob): Contents {
  const native = firmware && isNative(firmware.variant);
  const wanted = variantFor(board, cart, native);
  if (
    firmware &&
    !(native
      ? firmware.variant === wanted
      : interprets(firmware.variant, board, cart, Boolean(network)))
  ) {
    throw new UserError(
      `The "${firmware.variant}" firmware cannot run this game on "${board.id}". ` +
        (isNative(wanted)
          ? "Leave out --firmware, and the game is compiled into one."
          : `Use ${releaseName(board, wanted)}.`),
    );
  }
  const settings = [region("board description", BOARD_OFFSET, encodeBoard(board))];
  if (network !== undefined) {
    const record = network ? encodeNetwork(network) : new Uint8Array();
    settings.push(region("Wi-Fi settings", WIFI_OFFSET, record));
  }
  return {
    firmware: firmware && {
      code: [
        region("firmware", CHIPS[board.chip].bootloaderOffset, firmware.bootloader),
        region("firmware", APP_OFFSET, firmware.app),
      ],
      table: region("firmware", PARTITION_TABLE_OFFSET, firmware.table),
    },
    settings,
    cart: region("game", CART_OFFSET, cart),
  };
}

/**
 * The partition table seals the firmware, and the cart's first sector seals everything. Both carry
 * checksums, so a cut at any moment leaves the old state, the new one, or one that asks for a flash.
 */
async function planWrites(flash: FlashMemory, contents: Contents): Promise<Region[]> {
  const { firmware, settings, cart } = contents;
  return sealed(flash, slice(cart, 0, FLASH_SECTOR_BYTES), [
    ...(firmware ? await sealed(flash, firmware.table, await changesTo(flash, firmware.code)) : []),
    ...(await changesTo(flash, [...settings, slice(cart, FLASH_SECTOR_BYTES)])),
  ]);
}

async function checkInstalledFirmware(
  flash: FlashMemory,
  { board, cart, network }: FlashJob,
): Promise<void> {
  const whole = isSpriteletTable(await flash.read(PARTITION_TABLE_OFFSET, PARTITION_TABLE_BYTES));
  const installed = whole ? variantOf(await flash.read(APP_OFFSET, APP_HEADER_BYTES)) : undefined;
  if (installed && interprets(installed, board, cart, Boolean(network))) return;
  throw missingFirmware(board, (network ? variantFor : offlineVariantFor)(board, cart), installed);
}

function verifyFailure({ name, address }: Region): UserError {
  return new UserError(
    `The ${name} did not read back as written (at 0x${address.toString(16)}), so the board needs ` +
      `a new flash. Try again with a shorter cable or a stronger supply; if it fails at the same ` +
      `place, the flash chip is worn out.`,
  );
}

function summarize(writes: Region[], total: number): string {
  if (writes.length === 0) return "The board already has all of this. Nothing was written.";
  const names = [...new Set(writes.map(({ name }) => name))];
  const list = new Intl.ListFormat("en").format(names.map((name) => `the ${name}`));
  return `Wrote and verified ${list} (${total / 1024} KiB).`;
}
