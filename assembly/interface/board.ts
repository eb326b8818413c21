// The board description: a board file in binary, which the flasher writes to the board partition.
// One firmware serves every board of a chip by reading it. A pin is a GPIO number, or NO_PIN.

/** "SPLB". */
export const BOARD_MAGIC: u32 = 0x424c5053;
export const BOARD_VERSION: i32 = 1;
export const BOARD_ID_BYTES: i32 = 32;
export const NO_PIN: i32 = 255;
export const MAX_BOARD_BUTTONS: i32 = 16;
export const MAX_LADDER_STEPS: i32 = 16;
export const MAX_HELD_PINS: i32 = 8;
export const EXPANDER_PINS: i32 = 8;
export const PANEL_REGISTER_BYTES: i32 = 96;

export const enum BoardRecord {
  Magic = 0, // u32
  Version = 4, // u16
  Flags = 6, // u16, BoardFlag
  Id = 8, // ASCII, zero-padded, with at least one zero
  Chip = 40, // u8, Chip
  Controller = 41, // u8, PanelController
  SpiHost = 42, // u8, 2 or 3
  SpiMode = 43, // u8, 0 to 3
  ClockHz = 44, // u32
  Mosi = 48, // u8, pin
  Sclk = 49, // u8, pin
  Miso = 50, // u8, pin; set only when the touch controller shares the panel's bus
  Cs = 51, // u8, pin
  Dc = 52, // u8, pin
  Reset = 53, // u8, pin
  Backlight = 54, // u8, pin
  Brightness = 55, // u8, percent
  MemoryColumns = 56, // u16, of the controller
  MemoryLines = 58, // u16, of the controller
  Landscape = 60, // BoardView
  Portrait = 84, // BoardView
  Audio = 108, // u8, AudioOutput
  AudioData = 109, // u8, pin: the DAC's, the PWM's, or I2S data
  AudioBitClock = 110, // u8, pin
  AudioWordClock = 111, // u8, pin
  Volume = 112, // u8, percent
  TouchSclk = 113, // u8, pin; equal to Sclk on a shared bus
  TouchMosi = 114, // u8, pin
  TouchMiso = 115, // u8, pin
  TouchCs = 116, // u8, pin; NO_PIN when there is no XPT2046
  TouchIrq = 117, // u8, pin
  ExpanderSda = 118, // u8, pin; NO_PIN when there is no PCF8574
  ExpanderScl = 119, // u8, pin
  ExpanderAddress = 120, // u8, 7 bits
  ButtonCount = 121, // u8
  LadderCount = 122, // u8
  HeldCount = 123, // u8
  HeldWaitMs = 124, // u16, between setting the held pins and talking to the panel
  RegistersLength = 126, // u16, bytes used of Registers
  ExpanderButtons = 128, // EXPANDER_PINS × u16: the `buttons` bits that P0 to P7 give when low
  Buttons = 144, // MAX_BOARD_BUTTONS × BoardButton
  Ladders = 208, // MAX_LADDER_STEPS × LadderStep
  Held = 336, // MAX_HELD_PINS × HeldPin
  /** Sent after the controller's own start-up registers: command, count, parameters, and so on. */
  Registers = 352,
  Crc = 448, // u32, zlib's CRC-32 of all before it
  Size = 452,
}

export const enum BoardFlag {
  /** Command 21 rather than 20. */
  Invert = 1,
  /** The renderer may send 12-bit pixels. */
  TwelveBit = 2,
  /** The backlight is on when its pin is low. */
  BacklightActiveLow = 4,
  /** The backlight pin is a plain switch that must not get PWM. */
  BacklightSwitch = 8,
  /** The touch screen stands in for buttons, with an on-screen pad. */
  TouchPad = 16,
  /** The glass is a disc: its corners are hidden. */
  Round = 32,
  Psram = 64,
}

/** Espressif's chip IDs, as in an image header and CONFIG_IDF_FIRMWARE_CHIP_ID. */
export const enum Chip {
  Esp32 = 0,
  Esp32C3 = 5,
  Esp32S3 = 9,
  Esp32C6 = 13,
}

export const enum PanelController {
  Ili9341 = 0,
  Ili9342c = 1,
  St7789 = 2,
  St7735 = 3,
  Gc9a01 = 4,
}

export const enum AudioOutput {
  None = 0,
  Dac = 1,
  Pwm = 2,
  I2s = 3,
}

/**
 * The screen in one orientation. To scroll, with L the screen's length along ScrollAxis: command 33
 * takes ScrollTop, L and the remaining memory lines; for a Scroll step of X, command 37 takes
 * ScrollTop + X, or ScrollTop + (L - X) mod L when ViewFlag.ScrollReversed is set.
 */
export const enum BoardView {
  Width = 0, // u16
  Height = 2, // u16
  OffsetX = 4, // u16, added to the columns of command 2A
  OffsetY = 6, // u16, added to the rows of command 2B
  /** For B6's second byte 82 (ILI9341, ILI9342C) or 20 (GC9A01), and ST7789's C0 left at 2C. */
  Madctl = 8, // u8, MadctlBit, colour order included
  ScrollAxis = 9, // u8, ScrollAxis; None when the board file turns scrolling off
  ScrollTop = 10, // u16, the first memory line behind the glass
  Flags = 12, // u16, ViewFlag; two reserved bytes follow
  TouchLeft = 16, // u16, the 12-bit reading at the left edge; it may exceed TouchRight
  TouchRight = 18, // u16
  TouchTop = 20, // u16
  TouchBottom = 22, // u16
  Size = 24,
}

export const enum ViewFlag {
  ScrollReversed = 1,
  /** Screen x comes from the XPT2046's Y channel (command 90) and screen y from X (D0). */
  TouchSwapped = 2,
  /** The board is held turned: its Left, Right, Up and Down give Up, Down, Right and Left. */
  TurnsPad = 4,
}

export const enum MadctlBit {
  Bgr = 0x08,
  /** MV: screen x runs along memory lines. */
  Exchange = 0x20,
  /** MX. */
  MirrorColumns = 0x40,
  /** MY. */
  MirrorLines = 0x80,
}

export const enum BoardButton {
  Buttons = 0, // u16, the bits of `tick`'s `buttons` that it gives
  Pin = 2, // u8
  Flags = 3, // u8, BoardButtonFlag
  Size = 4,
}

export const enum BoardButtonFlag {
  ActiveHigh = 1,
  /** Turn on the pin's own resistor, towards the idle level. */
  Pull = 2,
}

/** A button that is down while a pin's raw ADC1 reading (12 bits, widest range) is in a span. */
export const enum LadderStep {
  Buttons = 0, // u16
  Pin = 2, // u8; one reserved byte follows
  Lowest = 4, // u16, inclusive
  Highest = 6, // u16, inclusive
  Size = 8,
}

export const enum HeldPin {
  Pin = 0, // u8
  Level = 1, // u8, 0 or 1
  Size = 2,
}
