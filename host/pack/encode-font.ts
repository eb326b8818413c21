import { FontHeader, Glyph } from "../../assembly/interface/assets";
import type { FontAsset } from "../assets/model";
import { ByteWriter, checkRange } from "./byte-writer";

const PAGE_UNITS: number = 256;

export function encodeFont(font: FontAsset): Uint8Array {
  const out = new ByteWriter();
  out.reserve(FontHeader.Size);
  const glyphs = [font.missing, ...font.glyphs.values()];
  out.set(FontHeader.LineHeight, "u16", font.lineHeight, "The font's line height");
  out.set(FontHeader.GlyphCount, "u16", glyphs.length, "The font's number of glyphs");
  writePages(out, [...font.glyphs.keys()]);

  const records = out.reserve(glyphs.length * Glyph.Size);
  out.set(FontHeader.Glyphs, "u32", records);
  glyphs.forEach((glyph, number) => {
    const record = records + number * Glyph.Size;
    out.set(record + Glyph.Advance, "u8", glyph.advance, "A glyph's advance");
    out.set(record + Glyph.Width, "u8", glyph.width, "A glyph's width");
    out.set(record + Glyph.Height, "u8", glyph.height, "A glyph's height");
    out.set(record + Glyph.OffsetX, "i16", glyph.offsetX, "A glyph's x offset");
    out.set(record + Glyph.OffsetY, "i16", glyph.offsetY, "A glyph's y offset");
    out.set(record + Glyph.Bits, "u32", out.append(glyph.bits, 1));
  });
  return out.bytes;
}

/** `units[i]` has glyph number i + 1. High bytes without a glyph share one empty page, the last. */
function writePages(out: ByteWriter, units: number[]): void {
  for (const unit of units) checkRange("A glyph's character code", unit, 0, 0xffff);
  const used = [...new Set(units.map((unit) => unit >> 8))];
  const pageOf = Array.from({ length: PAGE_UNITS }, (_, high) =>
    used.includes(high) ? used.indexOf(high) : used.length,
  );
  pageOf.forEach((page, high) => out.set(FontHeader.PageNumbers + high, "u8", page));
  const pages = new Uint16Array((Math.max(...pageOf) + 1) * PAGE_UNITS);
  units.forEach((unit, i) => (pages[pageOf[unit >> 8] * PAGE_UNITS + (unit & 0xff)] = i + 1));
  out.set(FontHeader.Pages, "u32", out.append(pages));
}
