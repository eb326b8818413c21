import { Chip } from "../../assembly/interface/board";

export const CHIP_IDS = ["esp32", "esp32s3", "esp32c3", "esp32c6"] as const;

/** A chip, as ESP-IDF names its targets. */
export type ChipId = (typeof CHIP_IDS)[number];

/** What board files and the flasher must know of a chip. */
export interface ChipFacts {
  /** As esptool reports it. */
  name: string;
  code: Chip;
  bootloaderOffset: number;
  spiHosts: number[];
  pins: number[];
  /** These also lack pull resistors. */
  inputOnlyPins: number[];
  flashPins: number[];
  psramPins: number[];
  /** The pins that carry the port through which the board is flashed and monitored. */
  serialPins: number[];
  /** ADC1 only: Wi-Fi takes ADC2. */
  adcPins: number[];
  dacPins: number[];
}

function span(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

export const CHIPS: Record<ChipId, ChipFacts> = {
  esp32: {
    name: "ESP32",
    code: Chip.Esp32,
    bootloaderOffset: 0x1000,
    spiHosts: [2, 3],
    pins: [...span(0, 23), ...span(25, 27), ...span(32, 39)],
    inputOnlyPins: span(34, 39),
    flashPins: span(6, 11),
    psramPins: [16, 17],
    serialPins: [1, 3],
    adcPins: span(32, 39),
    dacPins: [25, 26],
  },
  esp32s3: {
    name: "ESP32-S3",
    code: Chip.Esp32S3,
    bootloaderOffset: 0,
    spiHosts: [2, 3],
    pins: [...span(0, 21), ...span(26, 48)],
    inputOnlyPins: [],
    flashPins: span(27, 32),
    psramPins: [26, ...span(33, 37)],
    serialPins: [19, 20],
    adcPins: span(1, 10),
    dacPins: [],
  },
  esp32c3: {
    name: "ESP32-C3",
    code: Chip.Esp32C3,
    bootloaderOffset: 0,
    spiHosts: [2],
    pins: span(0, 21),
    inputOnlyPins: [],
    flashPins: span(14, 17),
    psramPins: [],
    serialPins: [18, 19],
    adcPins: span(0, 4),
    dacPins: [],
  },
  esp32c6: {
    name: "ESP32-C6",
    code: Chip.Esp32C6,
    bootloaderOffset: 0,
    spiHosts: [2],
    pins: span(0, 30),
    inputOnlyPins: [],
    flashPins: span(24, 30),
    psramPins: [],
    serialPins: [12, 13],
    adcPins: span(0, 6),
    dacPins: [],
  },
};
