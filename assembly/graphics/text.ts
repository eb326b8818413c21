import { Font, NEWLINE, nextLineStart } from "../assets/font";
import { DEFAULT_FONT_ASSET } from "../interface/assets";
import { DrawFlag, MAX_TEXT_SCALE, Op } from "../interface/display-list";
import { Fault } from "../interface/faults";
import { raise } from "../support/fault";
import { DisplayList, pair, styleOf, toRgb565 } from "./display-list";

/** Which part of a line of text stands at its x. */
export enum Align {
  Left = 0,
  Center = DrawFlag.AlignCenter,
  Right = DrawFlag.AlignRight,
}

/** In place of a colour: none. */
export const NO_COLOR: i32 = -1;

const MAX_LABEL: i32 = 32;
const NUMBER_BYTES: i32 = (MAX_LABEL + 12) * 2;

/** Text and numbers, placed as `Draw` places things; `y` is the top. White and left-aligned unless told. Nothing here allocates. */
export class Text {
  /** The font in use. The built-in one has Latin letters with accents, and Cyrillic. */
  static font: Font = changetype<Font>(DEFAULT_FONT_ASSET);
  /** The colour of a drop shadow under all text, or NO_COLOR. */
  static shadow: i32 = NO_COLOR;

  /** Draws text; "\n" starts a new line. `scale` is a whole factor from 1 to 8. */
  static draw(
    text: string,
    x: i32,
    y: i32,
    color: i32 = 0xffffff,
    align: Align = 0,
    scale: i32 = 1,
  ): void {
    const end = changetype<usize>(text) + (text.length << 1);
    for (let start = changetype<usize>(text); ; y += Text.font.lineHeight * scale) {
      let unit = start;
      while (unit < end && load<u16>(unit) != NEWLINE) unit += 2;
      drawUnits(start, unit, x, y, color, align, scale);
      if (unit == end) return;
      start = unit + 2;
    }
  }

  /** Draws a whole number. */
  static number(
    value: i32,
    x: i32,
    y: i32,
    color: i32 = 0xffffff,
    align: Align = 0,
    scale: i32 = 1,
  ): void {
    Text.labelled("", value, x, y, color, align, scale);
  }

  /** Draws a label of up to 32 characters and then a number, as one line: "Score 12". */
  static labelled(
    label: string,
    value: i32,
    x: i32,
    y: i32,
    color: i32 = 0xffffff,
    align: Align = 0,
    scale: i32 = 1,
  ): void {
    if (label.length > MAX_LABEL) raise(Fault.BadArgument, label.length, 0, "A label's length");
    const end = memory.data(NUMBER_BYTES, 2) + NUMBER_BYTES;
    let start = end;
    let digits = <u32>abs(value);
    do store<u16>((start -= 2), 48 + (digits % 10));
    while ((digits /= 10));
    if (value < 0) store<u16>((start -= 2), 45);
    start -= label.length << 1;
    memory.copy(start, changetype<usize>(label), label.length << 1);
    drawUnits(start, end, x, y, color, align, scale);
  }

  /** Draws text broken into lines of at most `width` pixels. Returns the height that it took. */
  static wrapped(
    text: string,
    x: i32,
    y: i32,
    width: i32,
    color: i32 = 0xffffff,
    align: Align = 0,
  ): i32 {
    let height = 0;
    for (let start = 0; start < text.length; height += Text.font.lineHeight) {
      const end = Text.font.lineEnd(text, start, width);
      drawRange(text, start, end, x, y + height, color, align);
      start = nextLineStart(text, end);
    }
    return height;
  }
}

export function drawRange(
  text: string,
  start: i32,
  end: i32,
  x: i32,
  y: i32,
  color: i32,
  align: Align,
): void {
  const units = changetype<usize>(text);
  drawUnits(units + (start << 1), units + (end << 1), x, y, color, align, 1);
}

function drawUnits(
  start: usize,
  end: usize,
  x: i32,
  y: i32,
  color: i32,
  align: Align,
  scale: i32,
): void {
  if (<u32>(scale - 1) >= <u32>MAX_TEXT_SCALE) raise(Fault.BadTextScale, scale);
  const bytes = <i32>(end - start);
  if (bytes <= 0) return;
  const style = styleOf(Op.Text, align, changetype<i32>(Text.font));
  for (let offset = Text.shadow == NO_COLOR ? 0 : scale; offset >= 0; offset -= scale) {
    const ink = toRgb565(offset ? Text.shadow : color);
    if (!DisplayList.add(style, x + offset, y + offset, pair(bytes >> 1, scale), ink)) continue;
    const payload = DisplayList.reserve((bytes + 2) & ~3);
    store<i32>(payload + ((bytes - 2) & ~3), 0);
    memory.copy(payload, start, bytes);
  }
}
