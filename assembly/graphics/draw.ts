import { assetOf, Sprite } from "../assets/sprite";
import { DrawFlag, Op } from "../interface/display-list";
import { clamp } from "../math/numbers";
import {
  DisplayList,
  DRAW_RANGE,
  encodeAngle,
  encodeScale,
  pair,
  styleOf,
  toRgb565,
} from "./display-list";

/** How a sprite is mirrored. */
export enum Flip {
  None = 0,
  X = DrawFlag.FlipX,
  Y = DrawFlag.FlipY,
  Both = DrawFlag.FlipX | DrawFlag.FlipY,
}

/** Which ways a background image repeats. */
export enum Repeat {
  None = 0,
  X = DrawFlag.RepeatX,
  Y = DrawFlag.RepeatY,
  Both = DrawFlag.RepeatX | DrawFlag.RepeatY,
}

/**
 * Sprites and shapes. Positions are the level's in an object's `onDraw`, and the screen's in a
 * scene's `draw`. Colours are 0xRRGGBB. Nothing here allocates.
 */
export class Draw {
  /** One frame of a sprite, by its top left corner. Frame numbers wrap round. */
  static sprite(sprite: Sprite | null, x: i32, y: i32, frame: i32 = 0, flip: Flip = 0): void {
    const style = styleOf(Op.Sprite, flip & Flip.Both, assetOf(sprite));
    DisplayList.add(style, x, y, frame & 0xffff, 0);
  }

  /** A sprite turned clockwise by `degrees` and scaled, both about its middle. */
  static turned(
    sprite: Sprite,
    x: i32,
    y: i32,
    degrees: f32,
    scale: f32 = 1,
    frame: i32 = 0,
  ): void {
    const factor = encodeScale(scale);
    const style = styleOf(Op.TransformedSprite, 0, assetOf(sprite));
    DisplayList.add(style, x, y, pair(frame, encodeAngle(degrees)), pair(factor, factor));
  }

  /** A background image. For parallax, pass a fraction of the camera's position, negated. */
  static backdrop(sprite: Sprite, x: i32, y: i32, repeat: Repeat = Repeat.X): void {
    const asset = assetOf(sprite);
    if (!asset) return;
    if (repeat & Repeat.X) x = ((x + DisplayList.originX) % sprite.width) - DisplayList.originX;
    if (repeat & Repeat.Y) y = ((y + DisplayList.originY) % sprite.height) - DisplayList.originY;
    DisplayList.add(styleOf(Op.Sprite, repeat & Repeat.Both, asset), x, y, 0, 0);
  }

  /** A rectangle, filled or as a one-pixel outline. */
  static rectangle(x: i32, y: i32, width: i32, height: i32, color: i32, filled: bool = true): void {
    // Cutting off what lies far to the left or above keeps a huge rectangle on the screen.
    const left = max(x, -DRAW_RANGE - DisplayList.originX);
    const top = max(y, -DRAW_RANGE - DisplayList.originY);
    shape(Op.Rectangle, left, top, width + x - left, height + y - top, color, filled);
  }

  /** The ellipse that fits a rectangle, filled or as a one-pixel outline. */
  static ellipse(x: i32, y: i32, width: i32, height: i32, color: i32, filled: bool = true): void {
    shape(Op.Ellipse, x, y, width, height, color, filled);
  }

  /** A circle round the pixel at `x`, `y`. */
  static circle(x: i32, y: i32, radius: i32, color: i32, filled: bool = true): void {
    shape(Op.Ellipse, x - radius, y - radius, radius * 2 + 1, radius * 2 + 1, color, filled);
  }

  /** A one-pixel line, both ends included. They must lie within 16,384 pixels of the screen. */
  static line(x: i32, y: i32, endX: i32, endY: i32, color: i32): void {
    const end = pair(
      clamp(endX + DisplayList.originX, -DRAW_RANGE, DRAW_RANGE),
      clamp(endY + DisplayList.originY, -DRAW_RANGE, DRAW_RANGE),
    );
    DisplayList.add(Op.Line, x, y, end, toRgb565(color));
  }
}

function shape(op: Op, x: i32, y: i32, width: i32, height: i32, color: i32, filled: bool): void {
  if (width <= 0 || height <= 0) return;
  const style = styleOf(op, filled ? 0 : DrawFlag.Outline, 0);
  DisplayList.add(style, x, y, pair(min(width, 32767), min(height, 32767)), toRgb565(color));
}
