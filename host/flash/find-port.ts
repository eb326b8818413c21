import { existsSync, realpathSync } from "node:fs";
import { SerialPort } from "serialport";
import { UserError } from "../user-error";
import { NodePort } from "./node-port";

/** A port as the system lists it, with USB IDs in hex. */
export interface ListedPort {
  path: string;
  vendorId?: string;
  productId?: string;
  manufacturer?: string;
}

/** Espressif's own USB, WCH's CH340 and CH9102, Silicon Labs' CP210x, and FTDI. */
const BOARD_VENDORS = [0x303a, 0x1a86, 0x10c4, 0x0403];

/** The port that the user named, or else the only one that looks like a board's. */
export async function findPort(named: string | undefined): Promise<NodePort> {
  // Linux cannot list ports without udev, but a named one still works.
  const listed = await SerialPort.list().catch(() => []);
  return choosePort(listed, named);
}

/** Picks from a list of ports. It opens none: that would restart whatever is on them. */
export function choosePort(listed: ListedPort[], named: string | undefined): NodePort {
  if (named !== undefined) {
    if (named === "") throw new UserError("--port is empty. Name a port, or leave it out.");
    const real = existsSync(named) ? realpathSync(named) : named;
    // The IDs choose the reset sequence, which differs on the chips' own USB.
    return new NodePort(named, usbInfo(listed.find(({ path }) => samePort(path, real))));
  }
  const boards = listed.filter((port) => BOARD_VENDORS.includes(usbInfo(port).usbVendorId ?? 0));
  if (boards.length === 1) return new NodePort(boards[0].path, usbInfo(boards[0]));
  if (boards.length > 1) {
    const names = boards.map(({ path, manufacturer }) =>
      manufacturer ? `${path} (${manufacturer})` : path,
    );
    throw new UserError(`Several ports may be boards: ${names.join(", ")}. Name one with --port.`);
  }
  throw new UserError(
    "No board was found on USB. Plug it in with a cable that carries data (a CYD needs USB-A at " +
      "the computer's end). On Windows or macOS, install the driver of its USB chip (CH340 or " +
      "CP210x). If you know the port, name it with --port.",
  );
}

/** macOS lists /dev/tty.X for the port that users know as /dev/cu.X. */
function samePort(first: string, second: string): boolean {
  const plain = (path: string): string => path.replace("/dev/cu.", "/dev/tty.").toLowerCase();
  return plain(first) === plain(second);
}

function usbInfo(port: ListedPort | undefined): { usbVendorId?: number; usbProductId?: number } {
  if (!port?.vendorId || !port.productId) return {};
  return { usbVendorId: parseInt(port.vendorId, 16), usbProductId: parseInt(port.productId, 16) };
}
