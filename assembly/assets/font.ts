import { FontHeader, Glyph } from "../interface/assets";
import { readI32, readU16, readU8 } from "./asset-reader";

const SPACE: i32 = 32;
export const NEWLINE: i32 = 10;
/** Looking an advance up takes five reads of flash, so this many are kept: a key, and a byte. */
const KEPT: i32 = 128;
const kept = memory.data(KEPT * 5, 4);

/** A font, from the generated `Fonts`. Its measures are in pixels at scale 1. */
@unmanaged
export class Font {
  /** The distance from one line to the next. */
  get lineHeight(): i32 {
    return readU16(changetype<i32>(this), FontHeader.LineHeight);
  }

  /** The width of the widest line. */
  widthOf(text: string): i32 {
    let widest = 0;
    let width = 0;
    for (let index = 0; index < text.length; index++) {
      const unit = text.charCodeAt(index);
      width = unit == NEWLINE ? 0 : width + this.advanceOf(unit);
      widest = max(widest, width);
    }
    return widest;
  }

  /**
   * Where the line that begins at `start` ends when it is wrapped to `width`: at a line break, at
   * the last space that fits, or inside a word that is too long. It takes at least one character.
   */
  lineEnd(text: string, start: i32, width: i32): i32 {
    let lastSpace = -1;
    const length = text.length;
    for (let index = max(start, 0); index < length; index++) {
      const unit = load<u16>(changetype<usize>(text) + (index << 1));
      if (unit == NEWLINE) return index;
      if (unit == SPACE) lastSpace = index;
      width -= this.advanceOf(unit);
      if (width < 0) return lastSpace > start ? lastSpace : max(index, start + 1);
    }
    return length;
  }

  private advanceOf(unit: i32): i32 {
    const font = changetype<i32>(this);
    const key = ~((font << 16) | unit);
    const slot = unit & (KEPT - 1);
    if (load<i32>(slot << 2, kept) != key) {
      store<i32>(slot << 2, key, kept);
      store<u8>(slot, readAdvance(font, unit), kept + KEPT * 4);
    }
    return load<u8>(slot, kept + KEPT * 4);
  }
}

function readAdvance(font: i32, unit: i32): i32 {
  const page = readU8(font, FontHeader.PageNumbers + (unit >> 8));
  const entry = (page << 8) | (unit & 255);
  const glyph = readU16(font, readI32(font, FontHeader.Pages) + (entry << 1));
  return readU8(font, readI32(font, FontHeader.Glyphs) + glyph * Glyph.Size + Glyph.Advance);
}

/** Where the next line begins: past the space or line break that ended the last. */
export function nextLineStart(text: string, end: i32): i32 {
  const unit = text.charCodeAt(end);
  return unit == SPACE || unit == NEWLINE ? end + 1 : end;
}
