import { BAND_BYTES } from "../../interface/renderer";
import { Band, Region } from "../arena";

/** The part of the screen that is being painted, and where its pixels go. */
export class Canvas {
  static left: i32 = 0;
  static top: i32 = 0;
  static right: i32 = 0;
  static bottom: i32 = 0;
  /** Where the screen's top left pixel would be. */
  static origin: usize = 0;
  /** Bytes from one row to the next. */
  static stride: i32 = 0;

  @inline static clip(left: i32, top: i32, right: i32, bottom: i32): void {
    Canvas.left = left;
    Canvas.top = top;
    Canvas.right = right;
    Canvas.bottom = bottom;
  }

  @inline static address(x: i32, y: i32): usize {
    return Canvas.origin + y * Canvas.stride + x * 2;
  }

  @inline static put(address: usize, color: i32): void {
    if (!ASC_NO_ASSERT) assert(Canvas.covers<u16>(address));
    store<u16>(address, color);
  }

  @inline static putPair(address: usize, colors: u32): void {
    if (!ASC_NO_ASSERT) assert(Canvas.covers<u32>(address));
    store<u32>(address, colors);
  }

  /** A plain RGB565 colour in the panel's byte order. */
  @inline static panelColor(color: i32): i32 {
    return (color >> 8) | ((color & 0xff) << 8);
  }

  @inline private static covers<T>(address: usize): bool {
    const offset = i32(address - Canvas.address(Canvas.left, Canvas.top));
    return (
      Region.holds<T>(address, Band.free, BAND_BYTES) &&
      offset >= 0 &&
      offset < (Canvas.bottom - Canvas.top) * Canvas.stride &&
      (offset % max(Canvas.stride, 1)) + i32(sizeof<T>()) <= (Canvas.right - Canvas.left) * 2
    );
  }
}
