import { Glyph } from "../../interface/assets";
import { Command, TextCommand } from "../../interface/display-list";
import { Box } from "../box";
import { List } from "../list";
import { Pack } from "../pack";
import { Canvas } from "./canvas";
import { fillRectangle } from "./span";

/** Leaves a glyph's rectangle in the Box. */
export function measureGlyph(glyph: usize, pen: i32, lineTop: i32, scale: i32): void {
  const left = pen + Pack.i16(glyph + Glyph.OffsetX) * scale;
  const top = lineTop + Pack.i16(glyph + Glyph.OffsetY) * scale;
  const right = left + Pack.u8(glyph + Glyph.Width) * scale;
  Box.set(left, top, right, top + Pack.u8(glyph + Glyph.Height) * scale);
}

export function paintText(command: usize): void {
  const font = Pack.asset(List.asset(command));
  const scale = List.u16(command + TextCommand.Scale);
  const color = Canvas.panelColor(List.u16(command + TextCommand.Color));
  const y = List.y(command);
  let pen = List.textX(command);
  let unit = command + Command.Size;
  for (const end = unit + List.u16(command + TextCommand.Length) * 2; unit != end; unit += 2) {
    const glyph = Pack.glyph(font, List.u16(unit));
    inline.always(measureGlyph(glyph, pen, y, scale));
    pen += Pack.u8(glyph + Glyph.Advance) * scale;
    if (Box.left >= Canvas.right || Box.right <= Canvas.left) continue;
    const bits = font + Pack.u32(glyph + Glyph.Bits);
    const width = Pack.u8(glyph + Glyph.Width);
    if (scale == 1) paintGlyph(bits, width, color);
    else paintScaledGlyph(bits, width, scale, color);
  }
}

/** Paints the glyph in the Box, one column of bytes at a time. */
function paintGlyph(bits: usize, width: i32, color: i32): void {
  const rowBytes = (width + 7) >> 3;
  const stride = Canvas.stride;
  const top = max(Box.top, Canvas.top);
  const rows = min(Box.bottom, Canvas.bottom) - top;
  const left = max(Box.left, Canvas.left);
  const right = min(Box.right, Canvas.right);
  for (let x = left - ((left - Box.left) & 7); x < right; x += 8) {
    const visible = (0xff >> max(left - x, 0)) & (0xff00 >> min(right - x, 8));
    let source = bits + (top - Box.top) * rowBytes + ((x - Box.left) >> 3);
    let target = Canvas.address(x, top);
    for (let row = 0; row < rows; row++, source += rowBytes, target += stride) {
      let pixel = target;
      for (let rest = (Pack.u8(source) & visible) << 24; rest != 0; rest <<= 1, pixel += 2) {
        if (rest < 0) Canvas.put(pixel, color);
      }
    }
  }
}

/** Paints the glyph in the Box, one rectangle for each run of set bits. */
function paintScaledGlyph(bits: usize, width: i32, scale: i32, color: i32): void {
  const left = Box.left;
  const first = max(Canvas.left - left, 0) / scale;
  const end = min(width, (Canvas.right - left + scale - 1) / scale);
  const bottom = min(Box.bottom, Canvas.bottom);
  let row = max(Canvas.top - Box.top, 0) / scale;
  for (let y = Box.top + row * scale; y < bottom; y += scale, row++) {
    const source = bits + row * ((width + 7) >> 3);
    for (let x = first; x < end; x++) {
      const start = x;
      while (x < end && Pack.u8(source + (x >> 3)) & (0x80 >> (x & 7))) x++;
      if (x > start) fillRectangle(left + start * scale, y, left + x * scale, y + scale, color);
    }
  }
}
