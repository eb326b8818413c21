import { z } from "zod";
import {
  EXPANDER_PINS,
  MAX_BOARD_BUTTONS,
  MAX_HELD_PINS,
  MAX_LADDER_STEPS,
} from "../../assembly/interface/board";
import { MAX_SCREEN_SIDE } from "../../assembly/interface/renderer";
import { BUTTONS } from "../runtime/input-file";
import { CHIP_IDS } from "./chips";
import { CONTROLLER_IDS } from "./controllers";

const button = z.enum([...BUTTONS.keys()]);
const pin = z.int().min(0).max(48);
const percent = z.int().min(0).max(100);
const reading = z.int().min(0).max(4095);
const side = z.int().min(16).max(MAX_SCREEN_SIDE);
const offset = z.int().min(0).max(MAX_SCREEN_SIDE).default(0);

const Panel = z.strictObject({
  controller: z.enum(CONTROLLER_IDS),
  width: side,
  height: side,
  rotation: z.int().min(0).max(3).default(1),
  mirror: z.boolean().default(false),
  offsetX: offset,
  offsetY: offset,
  invert: z.boolean().default(false),
  colorOrder: z.enum(["rgb", "bgr"]).default("rgb"),
  round: z.boolean().default(false),
  scroll: z.boolean().default(true),
  twelveBit: z.boolean().default(false),
  megahertz: z.number().min(1).max(80).default(40),
  spiHost: z.literal([2, 3]).default(2),
  spiMode: z.literal([0, 3]).default(0),
  mosi: pin,
  sclk: pin,
  cs: pin.optional(),
  dc: pin,
  reset: pin.optional(),
  memoryColumns: side.optional(),
  memoryLines: side.optional(),
  registers: z
    .array(
      z
        .string()
        .regex(/^[0-9a-f]{2}( [0-9a-f]{2}){0,16}$/i, 'write 1 to 17 hex bytes, as in "C5 30 30"'),
    )
    .default([]),
});

const Backlight = z.strictObject({
  pin,
  activeLow: z.boolean().default(false),
  dimmable: z.boolean().default(true),
  brightness: percent.min(1).default(100),
});

const PinButton = z.strictObject({
  button,
  pin,
  activeHigh: z.boolean().default(false),
  pull: z.boolean().default(true),
});

const Touch = z.strictObject({
  sclk: pin,
  mosi: pin,
  miso: pin,
  cs: pin,
  irq: pin.optional(),
  swapAxes: z.boolean().default(true),
  left: reading,
  right: reading,
  top: reading,
  bottom: reading,
  pad: z.boolean().default(true),
});

const Expander = z.strictObject({
  sda: pin,
  scl: pin,
  address: z.int().min(0x20).max(0x3f).default(0x20),
  buttons: z.array(button.nullable()).max(EXPANDER_PINS),
});

const volume = percent.default(50);
const Audio = z.discriminatedUnion("output", [
  z.strictObject({ output: z.enum(["dac", "pwm"]), pin, volume }),
  z.strictObject({ output: z.literal("i2s"), pin, bitClock: pin, wordClock: pin, volume }),
]);

/** The shape of a board file, after `extends` is resolved. Geometry is given for landscape. */
export const Board = z.strictObject({
  id: z.string().regex(/^[a-z0-9][a-z0-9.-]{0,30}$/, 'use 1 to 31 of a-z, 0-9, "." and "-"'),
  name: z.string().max(100),
  chip: z.enum(CHIP_IDS),
  flashMegabytes: z.literal([4, 8, 16, 32]).default(4),
  psramMegabytes: z.literal([0, 2, 4, 8, 16]).default(0),
  panel: Panel,
  backlight: Backlight.optional(),
  buttons: z.array(PinButton).max(MAX_BOARD_BUTTONS).default([]),
  ladders: z
    .array(z.strictObject({ button, pin, lowest: reading, highest: reading }))
    .max(MAX_LADDER_STEPS)
    .default([]),
  touch: Touch.optional(),
  expander: Expander.optional(),
  audio: Audio.optional(),
  held: z
    .array(z.strictObject({ pin, level: z.enum(["high", "low"]) }))
    .max(MAX_HELD_PINS)
    .default([]),
  heldWaitMs: z.int().min(0).max(2000).default(0),
});

/** A board: plain data, which survives JSON. */
export type Board = z.infer<typeof Board>;
