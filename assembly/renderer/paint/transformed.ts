import { BitmapFormat, BitmapHeader } from "../../interface/assets";
import { DrawFlag, TransformedSpriteCommand } from "../../interface/display-list";
import { Box } from "../box";
import { List } from "../list";
import { Pack } from "../pack";
import { Canvas } from "./canvas";
import { Runs, TRANSPARENT } from "./runs";

const QUARTER_TURN: i32 = 16384;
/** Sines have 15 fractional bits. */
const ONE: i32 = 32768;

/** Leaves in the Box a rectangle that holds the turned and scaled sprite. */
export function measureTransformed(command: usize): void {
  const bitmap = List.bitmap(command);
  const angle = List.u16(command + TransformedSpriteCommand.Angle);
  const sin = i64(abs(sine(angle)));
  const cos = i64(abs(sine(angle + QUARTER_TURN)));
  const width = Pack.width(bitmap) * List.u16(command + TransformedSpriteCommand.ScaleX);
  const height = Pack.height(bitmap) * List.u16(command + TransformedSpriteCommand.ScaleY);
  // In half pixels: the middle, and the distance from there to the edges.
  const x = List.x(command) * 2 + Pack.width(bitmap);
  const y = List.y(command) * 2 + Pack.height(bitmap);
  const reachX = i32((cos * width + sin * height) >> 23) + 1;
  const reachY = i32((sin * width + cos * height) >> 23) + 1;
  Box.set((x - reachX) >> 1, (y - reachY) >> 1, (x + reachX + 1) >> 1, (y + reachY + 1) >> 1);
  if (width == 0 || height == 0) Box.set(0, 0, 0, 0);
}

/** Gives each screen pixel the colour of the sprite's pixel under its centre. */
export function paintTransformed(command: usize): void {
  measureTransformed(command);
  const left = max(Box.left, Canvas.left);
  const top = max(Box.top, Canvas.top);
  const count = min(Box.right, Canvas.right) - left;
  const bottom = min(Box.bottom, Canvas.bottom);
  if (count <= 0) return;

  const bitmap = List.bitmap(command);
  const angle = List.u16(command + TransformedSpriteCommand.Angle);
  const sin = sine(angle) << 8;
  const cos = sine(angle + QUARTER_TURN) << 8;
  const signX = List.flags(command) & DrawFlag.FlipX ? -1 : 1;
  const signY = List.flags(command) & DrawFlag.FlipY ? -1 : 1;
  const scaleX = List.u16(command + TransformedSpriteCommand.ScaleX) * signX;
  const scaleY = List.u16(command + TransformedSpriteCommand.ScaleY) * signY;
  // The sprite's u and v, with 16 fractional bits, change by these for each half screen pixel.
  const uByX = cos / scaleX;
  const uByY = sin / scaleX;
  const vByX = -sin / scaleY;
  const vByY = cos / scaleY;
  const x = (left - List.x(command)) * 2 + 1 - Pack.width(bitmap);
  const y = (top - List.y(command)) * 2 + 1 - Pack.height(bitmap);
  let u = uByX * x + uByY * y + Pack.width(bitmap) * ONE;
  let v = vByX * x + vByY * y + Pack.height(bitmap) * ONE;
  for (let row = top; row < bottom; row++, u += uByY * 2, v += vByY * 2) {
    paintRow(bitmap, Canvas.address(left, row), count, u, v, uByX * 2, vByX * 2);
  }
}

function paintRow(
  bitmap: usize,
  target: usize,
  count: i32,
  u: u32,
  v: u32,
  du: i32,
  dv: i32,
): void {
  const width = u32(Pack.width(bitmap));
  const height = u32(Pack.height(bitmap));
  const end = target + count * 2;
  if (Pack.format(bitmap) < BitmapFormat.Runs) {
    const pixelBytes = Pack.format(bitmap) == BitmapFormat.Flat ? 0 : 2;
    for (; target != end; target += 2, u += du, v += dv) {
      if (u >> 16 >= width || v >> 16 >= height) continue;
      const offset = ((v >> 16) * width + (u >> 16)) * pixelBytes;
      Canvas.put(target, Pack.u16(bitmap + BitmapHeader.Size + offset));
    }
    return;
  }
  const across = Runs.segmentsAcross(width);
  const palette = Runs.palette(bitmap);
  for (; target != end; target += 2, u += du, v += dv) {
    if (u >> 16 >= width || v >> 16 >= height) continue;
    const color = Runs.colorAt(bitmap, across, palette, u >> 16, v >> 16);
    if (color != TRANSPARENT) Canvas.put(target, color);
  }
}

/** An odd polynomial in integers, exact at each quarter turn: no table and no floats. */
function sine(angle: i32): i32 {
  const within = angle & (QUARTER_TURN - 1);
  const x = (angle & QUARTER_TURN ? QUARTER_TURN - within : within) * 2;
  const square = (x * x) >> 15;
  let sum = 2603 - ((142 * square) >> 15);
  sum = 21165 - ((sum * square) >> 15);
  sum = 51472 - ((sum * square) >> 15);
  const value = (sum * x) >> 15;
  return angle & (2 * QUARTER_TURN) ? -value : value;
}
