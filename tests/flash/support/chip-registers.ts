import type { ChipId } from "../../../host/boards/chips";

/** Written apart from the product's own chip facts, from Espressif's esptool. */
export const SIMULATED_CHIPS = {
  esp32: { imageId: 0, magic: 0x00f01d83, spi: 0x3ff42000, user2: 0x24, w0: 0x80 },
  esp32s3: { imageId: 9, magic: 0x00000009, spi: 0x60002000, user2: 0x20, w0: 0x58 },
  esp32c3: { imageId: 5, magic: 0x1b31506f, spi: 0x60002000, user2: 0x20, w0: 0x58 },
  esp32c6: { imageId: 13, magic: 0x2ce0806f, spi: 0x60003000, user2: 0x20, w0: 0x58 },
};

const MAGIC_REGISTER = 0x40001000;
const UART_DIVIDERS = [0x3ff40014, 0x60000014];
const ESP32_EFUSE_WORD_0 = 0x3ff5a000;
const START_USER_COMMAND = 1 << 18;
const READ_JEDEC_ID = 0x9f;

/** The registers that flashers read: chip magic, eFuses, and the SPI controller of the flash. */
export class ChipRegisters {
  private readonly words = new Map<number, number>();

  constructor(
    private readonly chip: ChipId,
    private readonly jedecId: number,
    encrypted: boolean,
  ) {
    this.words.set(MAGIC_REGISTER, SIMULATED_CHIPS[chip].magic);
    for (const divider of UART_DIVIDERS) this.words.set(divider, Math.round(40e6 / 115200));
    if (chip === "esp32" && encrypted) this.words.set(ESP32_EFUSE_WORD_0, 1 << 20);
  }

  read(address: number): number {
    return this.words.get(address) ?? 0;
  }

  write(address: number, value: number, mask: number): void {
    const { spi, user2, w0 } = SIMULATED_CHIPS[this.chip];
    if (address === spi && value & START_USER_COMMAND) {
      this.words.set(
        spi + w0,
        (this.read(spi + user2) & 0xff) === READ_JEDEC_ID ? this.jedecId : 0,
      );
    } else this.words.set(address, ((this.read(address) & ~mask) | (value & mask)) >>> 0);
  }
}
