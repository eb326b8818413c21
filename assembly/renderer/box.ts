import { Screen } from "./screen";

/** The rectangle that the last measuring function found. Right and bottom lie outside it. */
export class Box {
  static left: i32 = 0;
  static top: i32 = 0;
  static right: i32 = 0;
  static bottom: i32 = 0;

  @inline static set(left: i32, top: i32, right: i32, bottom: i32): void {
    Box.left = left;
    Box.top = top;
    Box.right = right;
    Box.bottom = bottom;
  }

  /** Cuts the box to the screen, and tells whether anything is left. */
  @inline static clip(): bool {
    Box.set(
      max(Box.left, 0),
      max(Box.top, 0),
      min(Box.right, Screen.width),
      min(Box.bottom, Screen.height),
    );
    return Box.left < Box.right && Box.top < Box.bottom;
  }

  /** The area of the part on the screen, to which the box is cut. */
  static visibleArea(): i32 {
    return Box.clip() ? (Box.right - Box.left) * (Box.bottom - Box.top) : 0;
  }
}
