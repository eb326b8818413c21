import { Readable, Writable } from "node:stream";
import { isatty } from "node:tty";
import { promisify } from "node:util";
import { SerialPort } from "serialport";
import { UserError } from "../user-error";
import { cannotOpen, type SerialDevice } from "./serial-device";

type UsbInfo = ReturnType<SerialDevice["getInfo"]>;

const HANG_UP_CHECK_MILLISECONDS = 250;

/** A port of this computer, in Web Serial's shape. */
export class NodePort implements SerialDevice {
  readable: ReadableStream<Uint8Array> | null = null;
  writable: WritableStream<Uint8Array> | null = null;
  private port?: SerialPort;
  /** Opening a port raises both lines, and serialport can only set both at once. */
  private signals = { dtr: true, rts: true };

  constructor(
    readonly path: string,
    private readonly usb: UsbInfo = {},
  ) {}

  getInfo(): UsbInfo {
    return this.usb;
  }

  async open({ baudRate }: { baudRate: number }): Promise<void> {
    const port = new SerialPort({ path: this.path, baudRate, autoOpen: false });
    await promisify(port.open.bind(port))().catch((error: Error) => {
      throw explainOpenFailure(this.path, error.message);
    });
    // serialport reports a pulled cable with "close" alone, which leaves its stream waiting.
    port.once("close", () => {
      if (this.port === port) this.readable = this.writable = null;
      port.destroy();
    });
    closeOnHangUp(port);
    port.on("error", () => undefined); // The web streams deliver it.
    this.port = port;
    this.signals = { dtr: true, rts: true };
    this.readable = Readable.toWeb(port) as ReadableStream<Uint8Array>;
    this.writable = Writable.toWeb(port);
  }

  async close(): Promise<void> {
    const { port } = this;
    this.port = undefined;
    this.readable = this.writable = null;
    if (port?.isOpen) await promisify(port.close.bind(port))();
  }

  async setSignals(signals: Parameters<SerialDevice["setSignals"]>[0]): Promise<void> {
    const { dataTerminalReady: dtr = this.signals.dtr, requestToSend: rts = this.signals.rts } =
      signals;
    this.signals = { dtr, rts };
    // Some ports have no control lines. The user then presses the board's buttons instead.
    await this.port?.port?.set(this.signals).catch(() => undefined);
  }

  /** Not in Web Serial: esptool-js uses it to change speed without reopening, which can reset a board. */
  async setBaudRate(baudRate: number): Promise<void> {
    await this.port?.port?.update({ baudRate });
  }
}

/**
 * On Unix, a port that goes away between two reads gives empty reads, which serialport repeats for
 * ever. Such a port is no terminal any more.
 */
function closeOnHangUp(port: SerialPort): void {
  const binding = port.port!;
  if (!("poller" in binding)) return;
  const check = setInterval(() => {
    if (port.isOpen && !isatty(binding.fd!)) port.close();
  }, HANG_UP_CHECK_MILLISECONDS).unref();
  port.once("close", () => clearInterval(check));
}

/** Turns the system's reason for not opening a port into the fix. */
export function explainOpenFailure(path: string, reason: string): UserError {
  if (/Permission denied/i.test(reason)) {
    return new UserError(
      `${path}: you have no permission to use this port. Join the group that "ls -l" shows for ` +
        `it, usually with "sudo usermod -aG dialout $USER", then log out and in again.`,
    );
  }
  // Windows says "Access denied" of a port that is in use.
  if (/Cannot lock port|busy|Access denied/i.test(reason)) {
    return new UserError(
      `${path}: the port is busy. Close the program that uses it: "spritelet monitor", ` +
        `another serial monitor, or a browser tab.`,
    );
  }
  if (/No such|not found/i.test(reason)) {
    return new UserError(
      `${path}: there is no such port. Plug the board in, or leave --port out to have it found.`,
    );
  }
  if (/Inappropriate ioctl|Is a directory/i.test(reason)) {
    return new UserError(`${path}: this is not a serial port. Leave --port out to have it found.`);
  }
  return cannotOpen(`${path}: ${reason.replace(/^Error:? /, "")}`);
}
