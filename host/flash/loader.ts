import {
  ESPLoader,
  Transport,
  UnexpectedChipIdError,
  UnexpectedChipMagicError,
  type FlashSizeValues,
} from "esptool-js";
import { SERIAL_BAUD } from "../../assembly/interface/serial";
import { CHIPS } from "../boards/chips";
import type { Board } from "../boards/schema";
import { UserError } from "../user-error";
import { cannotOpen, restartBoard, sendBytes, type SerialDevice } from "./serial-device";
import type { FlashMemory } from "./writes";

/** Every USB bridge on these boards manages this; not all manage twice as much. */
export const DEFAULT_FLASH_BAUD: number = 460800;

const CONNECT_ATTEMPTS = 4;
const SILENT = { clean(): void {}, write(): void {}, writeLine(): void {} };

/** The classic ESP32 has no command for its security settings: they are read from its eFuses. */
const ESP32_EFUSES = { cryptCount: 0x3ff5a000, secureBoot: 0x3ff5a018 };

class BoardTransport extends Transport {
  override async connect(baudRate?: number): Promise<void> {
    await super.connect(baudRate).catch((error: Error) => {
      throw error instanceof UserError ? error : cannotOpen(error.message);
    });
  }

  /** esptool-js keeps the port locked after a failed write, and then never finishes closing it. */
  override write(data: Uint8Array): Promise<void> {
    return sendBytes(this.device, this.slipWriter(data));
  }

  /** Its debugging text would go to the console. */
  override trace(): void {}
}

class PatientLoader extends ESPLoader {
  /** esptool-js gives the stub's start 200 ms and no second try, which a busy computer misses. */
  override checkCommand(
    ...[what, op, data, checksum, length, timeout = 0]: Parameters<ESPLoader["checkCommand"]>
  ): ReturnType<ESPLoader["checkCommand"]> {
    const patience = Math.max(timeout, this.DEFAULT_TIMEOUT);
    return super.checkCommand(what, op, data, checksum, length, patience);
  }
}

/** A talk with the serial loader in a chip's ROM. */
export class Loader implements FlashMemory {
  private readonly transport: Transport;
  private readonly esp: ESPLoader;

  constructor(
    private readonly device: SerialDevice,
    private readonly baudrate: number,
  ) {
    this.transport = new BoardTransport(device);
    this.esp = new PatientLoader({ transport: this.transport, baudrate, terminal: SILENT });
    this.esp.FLASH_READ_TIMEOUT = this.esp.DEFAULT_TIMEOUT;
  }

  /** Reaches the loader, and refuses a chip or a flash that is not the board's. Writes nothing. */
  async connect(board: Board): Promise<void> {
    const found = await this.detectChip();
    const expected = CHIPS[board.chip].name;
    if (found !== expected) {
      throw new UserError(
        `The board on this port has an ${found}, but "${board.id}" has an ${expected}. Nothing ` +
          `was written. Choose the right board ("spritelet boards" lists them) or port.`,
      );
    }
    if (await this.isLocked()) {
      throw new UserError(
        "This chip has secure boot or flash encryption turned on, and would never start " +
          "Spritelet's firmware. Nothing was written. Use another board.",
      );
    }
    await this.esp.chip.postConnect?.(this.esp);
    await this.esp.runStub();
    if (this.baudrate !== SERIAL_BAUD) await this.esp.changeBaud();
    await this.checkFlashSize(board);
  }

  md5(address: number, length: number): Promise<string> {
    return this.esp.flashMd5sum(address, length);
  }

  async read(address: number, length: number): Promise<Uint8Array> {
    const bytes = await this.esp.readFlash(address, length);
    // A digest follows, which esptool-js would take for the answer to the next command.
    await this.transport.read(this.esp.DEFAULT_TIMEOUT);
    return bytes;
  }

  write(address: number, data: Uint8Array, onProgress: (part: number) => void): Promise<void> {
    return this.esp.writeFlash({
      fileArray: [{ address, data }],
      flashSize: "keep",
      flashMode: "keep",
      flashFreq: "keep",
      eraseAll: false,
      compress: true,
      reportProgress: (_file, sent, total) => onProgress(sent / total),
    });
  }

  /** Starts whatever the flash now holds and frees the port. A board that is gone needs neither. */
  async close(): Promise<void> {
    // esptool-js's own hard reset only releases RTS, without pulling it first.
    await restartBoard(this.device).catch(() => undefined);
    await this.transport.disconnect().catch(() => undefined);
  }

  private async detectChip(): Promise<string> {
    try {
      await this.esp.connect("default_reset", CONNECT_ATTEMPTS);
      return this.esp.chip.CHIP_NAME;
    } catch (error) {
      if (error instanceof UserError) throw error;
      if (error instanceof UnexpectedChipIdError || error instanceof UnexpectedChipMagicError) {
        return "unknown chip";
      }
      throw new UserError(
        "The board does not answer. Hold its BOOT button, tap RESET (or plug it in again), let " +
          "go, and flash again. If that fails, try another cable, and check the port.",
      );
    }
  }

  private async isLocked(): Promise<boolean> {
    const isOdd = (bits: number): boolean => bits.toString(2).replaceAll("0", "").length % 2 === 1;
    if (this.esp.chip.CHIP_NAME === CHIPS.esp32.name) {
      const cryptCount = ((await this.esp.readReg(ESP32_EFUSES.cryptCount)) >> 20) & 0x7f;
      return isOdd(cryptCount) || ((await this.esp.readReg(ESP32_EFUSES.secureBoot)) & 0x30) !== 0;
    }
    const { flashCryptCnt, parsedFlags } = await this.esp.getSecurityInfo();
    return isOdd(flashCryptCnt) || parsedFlags.SECURE_BOOT_EN || parsedFlags.SECURE_DOWNLOAD_ENABLE;
  }

  private async checkFlashSize(board: Board): Promise<void> {
    const size = await this.esp.detectFlashSize();
    if (!size) {
      throw new UserError(
        "The chip answers, but its flash does not. Nothing was written. Disconnect whatever is " +
          "wired to the flash pins (and to GPIO 12 on an ESP32), then flash again.",
      );
    }
    if (this.esp.flashSizeBytes(size as FlashSizeValues) < board.flashMegabytes << 20) {
      throw new UserError(
        `The board on this port has ${size} of flash, but "${board.id}" has ` +
          `${board.flashMegabytes}MB. Nothing was written. Choose the right board, or set ` +
          `"flashMegabytes" in a board file of your own; 4 is the least.`,
      );
    }
  }
}
