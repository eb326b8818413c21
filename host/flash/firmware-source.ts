import { existsSync, statSync } from "node:fs";
import path from "node:path";
import type { Board } from "../boards/schema";
import { readUserFile, shownPath } from "../project/user-file";
import { UserError } from "../user-error";
import { buildFirmware, builtFirmwareFile, findEspIdf } from "./firmware-build";
import { readFirmware, type Firmware } from "./firmware-file";
import { installAdvice, isNative, offlineVariantFor, releaseName, variantFor } from "./variant";

/** Where a firmware may come from. */
export interface FirmwareOptions {
  /** A firmware file, or a folder of a release's files. */
  given?: string;
  /** Compile the game into the firmware. */
  native?: boolean;
  /** The board is given a server. If not, and nothing can be built, it can do without Wi-Fi. */
  online?: boolean;
  /** Told when a build starts, which takes minutes. */
  onBuild?(variant: string): void;
}

/** The firmware file that $SPRITELET_FIRMWARE names or an earlier flash built, if any. */
export async function findBuiltFirmware(
  board: Board,
  cart: Uint8Array,
): Promise<Uint8Array | undefined> {
  const variant = variantFor(board, cart);
  if (isNative(variant)) return undefined;
  const file = existingFile(board, variant, process.env.SPRITELET_FIRMWARE);
  return file ? readUserFile(file) : undefined;
}

/** The given firmware, a built one, or a new build. Without any, the board's own must do. */
export async function obtainFirmware(
  board: Board,
  cart: Uint8Array,
  options: FirmwareOptions,
): Promise<Firmware | undefined> {
  const makesDo = !options.online && !options.native && !findEspIdf();
  const variant = makesDo
    ? offlineVariantFor(board, cart)
    : variantFor(board, cart, options.native);
  // A game that no interpreter has room for is compiled in, unless a firmware file is named.
  const mustBuild = isNative(variant) && !options.native && !namesFile(options.given);
  const { given, native, onBuild } = mustBuild
    ? { ...options, given: undefined, native: true }
    : options;
  // A native firmware holds one game, so none that is lying about will do.
  let file = native ? given : existingFile(board, variant, given ?? process.env.SPRITELET_FIRMWARE);
  if (file === undefined) {
    const espIdf = findEspIdf();
    if (!espIdf && !options.native) return undefined;
    if (!espIdf) {
      throw new UserError(`--native compiles the game into the firmware: ${installAdvice(board)}.`);
    }
    onBuild?.(variant);
    file = await buildFirmware(espIdf, board, variant, native ? cart : undefined);
  }
  const firmware = readFirmware(readUserFile(file), board, shownPath(file));
  if (isNative(firmware.variant) !== Boolean(native)) {
    throw new UserError(
      native
        ? `${shownPath(file)} is not a native firmware. Leave out --firmware or --native.`
        : `${shownPath(file)} has one game compiled in. If it is this one, add --native.`,
    );
  }
  return firmware;
}

function namesFile(given?: string): boolean {
  return !!given && !statSync(given, { throwIfNoEntry: false })?.isDirectory();
}

function existingFile(board: Board, variant: string, given?: string): string | undefined {
  if (given) return namesFile(given) ? given : path.join(given, releaseName(board, variant));
  const built = builtFirmwareFile(board, variant);
  return existsSync(built) ? built : undefined;
}
