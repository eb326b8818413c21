import { PanelController } from "../../assembly/interface/board";

export const CONTROLLER_IDS = ["ili9341", "ili9342c", "st7789", "st7735", "gc9a01"] as const;

export type ControllerId = (typeof CONTROLLER_IDS)[number];

/** What board files must know of a panel controller. */
export interface ControllerFacts {
  code: PanelController;
  columns: number;
  lines: number;
  /** MADCTL for rotations 0 to 3, without the colour order. */
  rotations: number[];
  twelveBit: boolean;
}

export const CONTROLLERS: Record<ControllerId, ControllerFacts> = {
  ili9341: {
    code: PanelController.Ili9341,
    columns: 240,
    lines: 320,
    rotations: [0x40, 0x20, 0x80, 0xe0],
    twelveBit: false,
  },
  ili9342c: {
    code: PanelController.Ili9342c,
    columns: 320,
    lines: 240,
    rotations: [0xa0, 0x00, 0x60, 0xc0],
    twelveBit: false,
  },
  st7789: {
    code: PanelController.St7789,
    columns: 240,
    lines: 320,
    rotations: [0x00, 0x60, 0xc0, 0xa0],
    twelveBit: true,
  },
  st7735: {
    code: PanelController.St7735,
    columns: 132,
    lines: 162,
    rotations: [0xc0, 0xa0, 0x00, 0x60],
    twelveBit: true,
  },
  gc9a01: {
    code: PanelController.Gc9a01,
    columns: 240,
    lines: 240,
    rotations: [0x00, 0x60, 0xc0, 0xa0],
    twelveBit: true,
  },
};
