import type { ChipId } from "../../../host/boards/chips";
import type { SerialDevice } from "../../../host/flash/serial-device";
import { NorFlash } from "./nor-flash";
import { Op, SerialLoader, type ChipSetup } from "./serial-loader";
import { slipFrame, SlipReader } from "./slip";

/** A chip behind a USB bridge with the usual reset circuit, in the shape of a Web Serial port. */
export class SimulatedBoard implements SerialDevice {
  readable: ReadableStream<Uint8Array> | null = null;
  writable: WritableStream<Uint8Array> | null = null;
  readonly flash: NorFlash;
  /** How often the chip has started from its flash. */
  boots = 0;
  /** The cable comes out in place of this block of flash data, counted from 0. */
  pullCableAtBlock = -1;
  /** The bridge garbles everything above this speed. */
  highestBaud = Infinity;
  /** The board has no reset circuit. */
  deaf = false;
  blocks = 0;
  onOutput: (bytes: Uint8Array) => void = () => {};
  private readonly setup: ChipSetup;
  private loader?: SerialLoader;
  private packets = new SlipReader();
  private hostBaud?: number;
  private inReset = false;
  private signals = { dataTerminalReady: false, requestToSend: false };
  onUnplug = (): void => {};

  constructor(chip: ChipId, setup: Partial<ChipSetup> = {}) {
    this.flash = setup.flash ?? new NorFlash(4 << 20);
    this.setup = { ...setup, chip, flash: this.flash };
  }

  /** As after holding BOOT and tapping RESET. */
  enterLoader(): void {
    this.loader = new SerialLoader(this.setup);
    this.packets = new SlipReader();
  }

  receive(bytes: Uint8Array): void {
    for (const packet of this.packets.push(bytes)) {
      const { loader, hostBaud } = this;
      if (!loader) continue;
      if (hostBaud && (hostBaud > this.highestBaud || hostBaud !== (loader.baud ?? hostBaud)))
        continue;
      if (packet[1] === Op.DeflateData && this.blocks++ === this.pullCableAtBlock) {
        this.loader = undefined;
        return this.onUnplug();
      }
      for (const reply of loader.answer(packet)) this.onOutput(slipFrame(reply));
    }
  }

  getInfo() {
    return { usbVendorId: 0x1a86, usbProductId: 0x7523 };
  }

  async open({ baudRate }: { baudRate: number }): Promise<void> {
    if (this.hostBaud) throw new Error("The port is already open.");
    this.hostBaud = baudRate;
    this.readable = new ReadableStream({
      start: (controller) => {
        this.onOutput = (bytes) => controller.enqueue(bytes);
        this.onUnplug = () => {
          this.readable = this.writable = null;
          controller.error(new DOMException("The device has been lost.", "NetworkError"));
        };
      },
      cancel: () => void (this.onOutput = () => {}),
    });
    this.writable = new WritableStream({ write: (bytes) => this.receive(bytes) });
  }

  async close(): Promise<void> {
    if (this.readable?.locked || this.writable?.locked) throw new TypeError("A stream is locked.");
    this.readable = this.writable = null;
    this.hostBaud = undefined;
    this.onOutput = () => {};
  }

  get isOpen(): boolean {
    return this.hostBaud !== undefined;
  }

  /** RTS alone holds the chip in reset; DTR alone holds its boot pin low. */
  async setSignals(signals: Parameters<SerialDevice["setSignals"]>[0]): Promise<void> {
    if (this.deaf) return;
    const { dataTerminalReady: dtr, requestToSend: rts } = Object.assign(this.signals, signals);
    const wasInReset = this.inReset;
    this.inReset = rts && !dtr;
    if (this.inReset) this.loader = undefined;
    else if (wasInReset && dtr && !rts) {
      this.enterLoader();
      this.onOutput(Buffer.from("rst:0x1 (POWERON_RESET),boot:0x3\r\nwaiting for download\r\n"));
    } else if (wasInReset) this.boots++;
  }
}
