// The calls between a host and the renderer module.
//
//   configure(width, height, scrollAxis, twelveBit, clockHz, assets, assetsSize): RendererResult
//       Checks the asset pack at address `assets`, and forgets what the panel shows.
//   listBuffer(): address    where the host copies a display list before `submit`
//   submit(length): RendererResult    checks the list; a refused one leaves the picture as it is
//   nextStep(): address      a Step record; call it until StepKind.Done. The first call plans
//   invalidate()             makes the next frame a plain full redraw
//
// The renderer fills two bands in turn: when `nextStep` is called, only the latest Pixels step may
// still be on the bus. Its memory is the first RENDERER_ARENA_BYTES; it only reads the pack.

export const MAX_SCREEN_SIDE: i32 = 480;
export const BAND_BYTES: i32 = 10240;
export const RENDERER_ARENA_BYTES: i32 = 42624;
/**
 * `submit` refuses a list with more work than this for each pixel of the screen, which counts as at
 * least 320×240. Filling a pixel is 1 unit of work.
 */
export const MAX_WORK_PER_PIXEL: i32 = 400;

/** Bus time is bytes × 8 ÷ clock, plus one of these two overheads for each transaction. */
export const SHORT_TRANSACTION_MICROSECONDS: i32 = 10;
export const LONG_TRANSACTION_MICROSECONDS: i32 = 28;
export const MAX_SHORT_TRANSACTION_BYTES: i32 = 4;

/** The screen axis along which the panel can scroll its whole picture. */
export const enum ScrollAxis {
  None = 0,
  X = 1,
  Y = 2,
}

/** From `submit`, a value above `Ok` is 1 + the offset of the bad command. */
export const enum RendererResult {
  BadScreen = -2,
  BadAssets = -1,
  Ok = 0,
}

export const enum StepKind {
  Done = 0,
  /** From now on, screen position p along the axis shows stored position (p + X) mod its length. */
  Scroll = 1,
  Pixels = 2,
  /**
   * The following pixels have X bits each: 16, or 12 where `configure` allowed it. 12-bit pixels
   * come in pairs, RG BR GB, and a channel widens to RGB565 by repeating its high bits.
   */
  Depth = 3,
}

/** Windows are in stored positions, which are screen positions while the scroll is 0. */
export const enum Step {
  Kind = 0, // u16
  Flags = 2, // u16, StepFlag
  X = 4, // u16
  Y = 6, // u16
  Width = 8, // u16
  Height = 10, // u16
  Pixels = 12, // u32, address, a multiple of 4, in the panel's byte order
  Length = 16, // u32, bytes
  Size = 20,
}

/** What must go on the bus before a step's pixels. With no flag they continue the open window. */
export const enum StepFlag {
  SetColumns = 1,
  SetRows = 2,
  StartWrite = 4,
}
