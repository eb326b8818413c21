// What the firmware leaves of each chip's RAM. docs/esp32.md says where each figure is from.

import type { ChipId } from "./chips";

/** One chip's figures, in KiB. */
export interface ChipRam {
  /** The free heap when loading starts, and its largest block. */
  heap: number;
  largestBlock: number;
  /** Taken after loading, with every kind of input and sound: drivers, buffers and threads. */
  drivers: number;
  /** Lost to Wi-Fi: its static data and code in RAM, then its heap once connected. */
  wifiStatic: number;
  wifiHeap: number;
}

export const CHIP_RAM: Record<ChipId, ChipRam> = {
  esp32: { heap: 236, largestBlock: 110, drivers: 21, wifiStatic: 22, wifiHeap: 41 },
  esp32s3: { heap: 284, largestBlock: 220, drivers: 21, wifiStatic: 40, wifiHeap: 45 },
  esp32c3: { heap: 266, largestBlock: 136, drivers: 16, wifiStatic: 40, wifiHeap: 45 },
  esp32c6: { heap: 364, largestBlock: 350, drivers: 16, wifiStatic: 55, wifiHeap: 45 },
};
