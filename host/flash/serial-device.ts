import { UserError } from "../user-error";

/** The part of Web Serial's `SerialPort` that the flasher and the monitor use. */
export interface SerialDevice {
  readonly readable: ReadableStream<Uint8Array> | null;
  readonly writable: WritableStream<Uint8Array> | null;
  open(options: { baudRate: number }): Promise<void>;
  close(): Promise<void>;
  setSignals(signals: { dataTerminalReady?: boolean; requestToSend?: boolean }): Promise<void>;
  getInfo(): { usbVendorId?: number; usbProductId?: number };
}

const RESET_MILLISECONDS = 100;

/** Restarts the board into its firmware. RTS drives the chip's enable pin, and DTR its boot pin. */
export async function restartBoard(device: SerialDevice): Promise<void> {
  await device.setSignals({ dataTerminalReady: false, requestToSend: true });
  await new Promise((resolve) => setTimeout(resolve, RESET_MILLISECONDS));
  await device.setSignals({ dataTerminalReady: false, requestToSend: false });
}

/** Sends bytes, and leaves the port unlocked even when that fails. */
export async function sendBytes(device: SerialDevice, bytes: Uint8Array): Promise<void> {
  const writer = device.writable?.getWriter();
  if (!writer) throw new Error("the port is closed");
  try {
    await writer.write(bytes);
  } finally {
    writer.releaseLock();
  }
}

/** The error for a port that would not open, where the system does not say why. */
export function cannotOpen(cause: string): UserError {
  return new UserError(
    `The serial port cannot be opened (${cause}). Close any other program that uses it, such as ` +
      `a serial monitor. On Linux, also check that you are in the port's group (dialout or uucp).`,
  );
}
