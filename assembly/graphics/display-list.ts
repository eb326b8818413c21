import { Command, ListHeader, MAX_DISPLAY_LIST_BYTES } from "../interface/display-list";
import { Fault } from "../interface/faults";
import { present } from "../interface/spritelet";
import { raise } from "../support/fault";

/** Farther off the screen than this, a position would not fit a command. */
export const DRAW_RANGE: i32 = 16384;

// On the heap, so that static data keeps the low addresses that take fewer bytes of code.
const buffer = new StaticArray<u8>(MAX_DISPLAY_LIST_BYTES);
const start = changetype<usize>(buffer);
const end = start + MAX_DISPLAY_LIST_BYTES;

/** Turns 0xRRGGBB into the panel's 16 bits. */
export function toRgb565(color: i32): i32 {
  return ((color >> 8) & 0xf800) | ((color >> 5) & 0x07e0) | ((color >> 3) & 0x001f);
}

/** The frame that is being put together. */
export class DisplayList {
  /** Added to every position: minus the camera while a level draws, else zero. */
  static originX: i32 = 0;
  static originY: i32 = 0;
  /** The clock of the level that is being drawn. */
  static clock: i32 = 0;
  /** Past the end between frames, so that drawing at the wrong time takes the same one check. */
  private static cursor: usize = i32.MAX_VALUE;

  static begin(): void {
    DisplayList.cursor = start + ListHeader.Size;
  }

  static setView(background: i32, clock: i32, cameraX: i32, cameraY: i32): void {
    store<i32>(start, background, ListHeader.Background);
    store<i32>(start, clock, ListHeader.Clock);
    store<i32>(start, cameraX, ListHeader.CameraX);
    store<i32>(start, cameraY, ListHeader.CameraY);
  }

  static end(): void {
    present(start, <i32>(DisplayList.cursor - start));
    DisplayList.cursor = i32.MAX_VALUE;
  }

  @inline static reserve(bytes: usize): usize {
    const address = DisplayList.cursor;
    const next = address + bytes;
    if (next > end) DisplayList.refuse();
    DisplayList.cursor = next;
    return address;
  }

  /**
   * Adds a command, unless it is far off the screen, and returns whether it did. `style` is its
   * first word; `third` and `fourth` are its last two.
   */
  static add(style: i32, x: i32, y: i32, third: i32, fourth: i32): bool {
    x += DisplayList.originX;
    y += DisplayList.originY;
    if (<u32>((x + DRAW_RANGE) | (y + DRAW_RANGE)) >= <u32>(2 * DRAW_RANGE)) return false;
    const command = DisplayList.reserve(Command.Size);
    store<i32>(command, style);
    store<i16>(command, x, Command.X);
    store<i16>(command, y, Command.Y);
    store<i32>(command, third, 8);
    store<i32>(command, fourth, 12);
    return true;
  }

  /** The list's memory is idle outside drawing, so saves use it instead of the heap. */
  static borrowMemory(): usize {
    if (DisplayList.cursor != i32.MAX_VALUE) raise(Fault.SaveWhileDrawing);
    return start;
  }

  private static refuse(): void {
    raise(DisplayList.cursor == i32.MAX_VALUE ? Fault.DrawOutsideDraw : Fault.DisplayListFull);
  }
}

/** A command's first word. */
export function styleOf(op: i32, flags: i32, asset: i32): i32 {
  return op | (flags << 8) | (asset << 16);
}

/** Two u16 fields as one word. */
export function pair(low: i32, high: i32): i32 {
  return (low & 0xffff) | (high << 16);
}

export function encodeAngle(degrees: f32): i32 {
  const turns = degrees / 360;
  return (<i32>nearest<f32>((turns - floor<f32>(turns)) * 65536)) & 0xffff;
}

export function encodeScale(scale: f32): i32 {
  return <i32>nearest<f32>(min<f32>(max<f32>(scale, 0), 255) * 256);
}
