import type { Board } from "../boards/schema";
import { UserError } from "../user-error";
import { readFirmware } from "./firmware-file";
import { flashBoard, type FlashJob, type FlashResult } from "./flasher";
import type { SerialDevice } from "./serial-device";

/** A flash from a page. The cart and the firmware file may still be on their way. */
export interface BrowserFlashJob extends Pick<FlashJob, "network" | "onProgress"> {
  board: Board;
  cart: Uint8Array | Promise<Uint8Array>;
  firmware: Uint8Array | undefined | Promise<Uint8Array | undefined>;
}

interface WebSerial {
  requestPort(): Promise<SerialDevice>;
}

/** Lets the user pick a port, and flashes the board on it. Call it from a click. */
export async function flashFromBrowser(job: BrowserFlashJob): Promise<FlashResult> {
  const [device, cart, file] = await Promise.all([requestPort(), job.cart, job.firmware]);
  const firmware = file && readFirmware(file, job.board, "The firmware file");
  return flashBoard(device, { ...job, cart, firmware });
}

async function requestPort(): Promise<SerialDevice> {
  const { serial } = navigator as { serial?: WebSerial };
  if (!serial) {
    throw new UserError(
      'This browser has no Web Serial. Use Chrome or Edge, or run "spritelet flash".',
    );
  }
  return serial.requestPort().catch(() => {
    throw new UserError(
      "No port was chosen. If the board is not in the list, plug it in with a cable that carries " +
        "data, and install the driver of its USB chip (CH340 or CP210x).",
    );
  });
}
