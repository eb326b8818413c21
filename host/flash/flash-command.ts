import { cp } from "node:fs/promises";
import path from "node:path";
import { BOARDS_DIR, loadBoard } from "../boards/board";
import { openGame } from "../build/open-game";
import { CACHE_DIR } from "../paths";
import { UserError } from "../user-error";
import { findPort } from "./find-port";
import { obtainFirmware } from "./firmware-source";
import { flashBoard } from "./flasher";
import { encodeNetwork, type NetworkSettings } from "./network";
import { askPassword, ProgressDisplay } from "./terminal";

/** The options of `spritelet flash`. */
export interface FlashCommandOptions {
  board: string;
  port?: string;
  native?: boolean;
  firmware?: string;
  testCard?: boolean;
  wifi?: string;
  join?: string;
  room?: string;
  forgetWifi?: boolean;
  baud?: string;
}

/** Builds a game and flashes it. What can fail quickly comes before the builds. */
export async function runFlashCommand(
  game: string | undefined,
  options: FlashCommandOptions,
): Promise<void> {
  if (options.testCard && game !== undefined) {
    throw new UserError("--test-card takes the place of a game. Leave one of them out.");
  }
  const board = await loadBoard(options.board);
  const network = await networkOf(options);
  const device = await findPort(options.port);
  const source = options.testCard ? await copyTestCard() : (game ?? ".");
  const { bytes, cart } = await openGame(source, board, options.native);
  const firmware = await obtainFirmware(board, bytes, {
    given: options.firmware,
    native: options.native,
    online: Boolean(network),
    onBuild: (variant) =>
      console.error(`Building the "${variant}" firmware. The first time takes a few minutes...`),
  });

  const display = new ProgressDisplay();
  const { summary } = await flashBoard(device, {
    ...{ board, cart: bytes, firmware, network },
    baud: options.baud === undefined ? undefined : Number(options.baud),
    onProgress: (progress) => display.show(progress),
  }).finally(() => display.clear());
  console.log(`${summary} "${cart.id}" is on the board at ${device.path}.`);
  if (cart.network && network === undefined) {
    console.log("To give it a server, or another one, flash with --wifi, --join and --room.");
  }
}

async function networkOf(
  options: FlashCommandOptions,
): Promise<NetworkSettings | null | undefined> {
  const { wifi, join, room, forgetWifi } = options;
  if (forgetWifi) return null;
  if ((wifi ?? join ?? room) === undefined) return undefined;
  if (wifi === undefined || join === undefined || room === undefined) {
    throw new UserError("--wifi, --join and --room go together. Give all three.");
  }
  const open = { wifiName: wifi, server: join, room, password: "" };
  encodeNetwork(open); // Refuses a mistake before the password is typed.
  return { ...open, password: await askPassword(wifi) };
}

/** A build writes into its project, and Spritelet's own folder may be read-only. */
async function copyTestCard(): Promise<string> {
  const copy = path.join(CACHE_DIR, "test-card");
  await cp(path.join(BOARDS_DIR, "test-card"), copy, { recursive: true });
  return copy;
}
