// What the firmware and `monitor` say to each other on the serial port.
//
// The firmware writes UTF-8 lines that end in "\n": SERIAL_MARK, a SerialLine letter, then fields
// with one space before each. Numbers are decimal unless noted. Control characters in a text become
// spaces. Any other line is the chip's or ESP-IDF's own.

export const SERIAL_BAUD: i32 = 115200;
/** "@". */
export const SERIAL_MARK: i32 = 64;
/** The most bytes of a save in one Save line. */
export const SERIAL_SAVE_CHUNK: i32 = 48;

export const enum SerialLine {
  /** `@H BOARD GAME CRC`: the two ids and the cart's CRC (8 hex digits), before the panel starts. */
  Hello = 72,
  /** `@L TEXT`: a line of the game's log. */
  Log = 76,
  /** `@F TEXT`: why the game stopped or cannot start, as on the screen. */
  Fault = 70,
  /**
   * `@S TICKS FRAMES TICK_US DRAW_US BUS_BYTES FREE_HEAP`, after every TICKS_PER_SECOND ticks: the
   * ticks run since the start; then, since the last such line, the frames drawn, the microseconds
   * spent in ticks and in drawing, and the bytes sent to the panel; then the bytes of free heap.
   */
  Statistics = 83,
  /** `@R`: recording. Save lines follow, and the game boots after them. */
  Recording = 82,
  /** `@V SLOT HEX`: the next bytes of one of the game's saves. Every save is sent, once. */
  Save = 86,
  /**
   * `@I TICK BUTTONS POINTER`, while recording: the arguments of `tick` from that tick (counted
   * from 0) on, sent whenever they change. They start as 0 and NO_POINTER (-1).
   */
  Input = 73,
}

/** The single bytes that the firmware reads. It ignores all others. */
export const enum SerialCommand {
  /** Starts a recording if it has come by the time the panel is ready, before the game boots. */
  Record = 0x12,
  /** Plus the number (0 to 15) of a bit of `buttons`: that key is up. */
  KeyUp = 0xa0,
  /** Likewise, that key is down. Keys follow the picture: ViewFlag.TurnsPad leaves them alone. */
  KeyDown = 0xb0,
}
