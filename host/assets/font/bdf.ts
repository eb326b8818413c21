import type { FontAsset, FontGlyph } from "../model";
import { damaged, Refusal, within } from "../refusal";

const MAX_GLYPH_SIDE: number = 255;
const REPLACEMENT_CHARACTER: number = 0xfffd;

/** A section's lines, by their first word. */
type Fields = Map<string, string>;

/** Reads a font in the Glyph Bitmap Distribution Format. */
export function parseBdf(bytes: Uint8Array): FontAsset {
  // The format is ASCII; only comments hold other bytes, in any encoding.
  const text = new TextDecoder().decode(bytes);
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  if (!lines.some((line) => line.startsWith("STARTFONT"))) {
    throw new Refusal(
      "this is not a BDF font in ASCII text. Convert it to BDF, with otf2bdf or FontForge.",
    );
  }
  const { header, characters } = splitSections(lines);
  const [, boxHeight, , boxBottom] = numbers(header, "FONTBOUNDINGBOX", 4);
  const [ascent] = header.has("FONT_ASCENT")
    ? numbers(header, "FONT_ASCENT", 1)
    : [boxHeight + boxBottom];
  const [descent] = header.has("FONT_DESCENT") ? numbers(header, "FONT_DESCENT", 1) : [-boxBottom];
  checkSide(ascent + descent, "a line height", 1);

  const toUnicode = charsetOf(header);
  const glyphs = new Map<number, FontGlyph>();
  for (const { fields, rows } of characters) {
    within(`glyph "${fields.get("STARTCHAR")}"`, () => {
      const code = toUnicode(numbers(fields, "ENCODING", 1)[0]);
      if (!fields.has("DWIDTH") && header.has("DWIDTH"))
        fields.set("DWIDTH", header.get("DWIDTH")!);
      if (code >= 0 && code <= 0xffff) glyphs.set(code, glyphOf(fields, rows, ascent));
    });
  }
  if (glyphs.size === 0) throw damaged("it has no glyphs");
  const standIns = [toUnicode(Number(header.get("DEFAULT_CHAR"))), REPLACEMENT_CHARACTER, 0x3f];
  const missing = standIns.map((code) => glyphs.get(code)).find((glyph) => glyph !== undefined);
  return { kind: "font", lineHeight: ascent + descent, glyphs, missing: missing ?? blank(glyphs) };
}

interface Character {
  fields: Fields;
  rows: string[];
}

function splitSections(lines: string[]): { header: Fields; characters: Character[] } {
  const header: Fields = new Map();
  const characters: Character[] = [];
  let open: Character | undefined;
  for (const line of lines) {
    const [word] = line.split(/\s/, 1);
    if (word === "" || word === "COMMENT") continue;
    if (word === "ENDFONT" && !open) return { header, characters };
    if (word === "STARTCHAR") characters.push((open = { fields: new Map(), rows: [] }));
    if (word === "ENDCHAR") open = undefined;
    else if (open?.fields.has("BITMAP")) open.rows.push(line);
    else (open?.fields ?? header).set(word, line.slice(word.length).trim().replaceAll('"', ""));
  }
  throw damaged("it ends before ENDFONT");
}

function numbers(fields: Fields, name: string, count: number): number[] {
  const values = (fields.get(name)?.split(/\s+/) ?? []).slice(0, count);
  if (values.length === count && values.every((value) => /^[+-]?\d{1,7}$/.test(value))) {
    return values.map(Number);
  }
  throw damaged(`${name} is missing or lacks a whole number`);
}

function checkSide(size: number, what: string, least: number): void {
  if (size >= least && size <= MAX_GLYPH_SIDE) return;
  throw new Refusal(
    `${what} of ${size} is outside ${least} to ${MAX_GLYPH_SIDE}. Use a smaller font.`,
  );
}

function glyphOf(fields: Fields, rows: string[], ascent: number): FontGlyph {
  const [advance] = numbers(fields, "DWIDTH", 1);
  const [width, height, offsetX, bottom] = numbers(fields, "BBX", 4);
  for (const size of [advance, width, height, Math.abs(offsetX), Math.abs(bottom)]) {
    checkSide(size, "a size", 0);
  }
  const stride = Math.ceil(width / 8);
  const bits = new Uint8Array(stride * height);
  if (width > 0 && height > 0 && rows.length !== height) {
    throw damaged(`BBX says ${height} rows, and BITMAP has ${rows.length}`);
  }
  for (let row = 0; stride > 0 && row < height; row++) {
    if (!/^[0-9a-f]+$/i.test(rows[row])) throw damaged(`"${rows[row]}" is not hexadecimal`);
    bits.set(
      Buffer.from(rows[row].padEnd(stride * 2, "0"), "hex").subarray(0, stride),
      row * stride,
    );
    bits[row * stride + stride - 1] &= 0xff << (stride * 8 - width);
  }
  return { advance, width, height, offsetX, offsetY: ascent - bottom - height, bits };
}

function blank(glyphs: Map<number, FontGlyph>): FontGlyph {
  const [{ advance }] = glyphs.values();
  return { advance, width: 0, height: 0, offsetX: 0, offsetY: 0, bits: new Uint8Array() };
}

const CODE_PAGE_437_UPPER_HALF: string =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐" +
  "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

/** Games draw Unicode text, so the codes of a font in an older character set are translated. */
function charsetOf(header: Fields): (code: number) => number {
  const parts = ["CHARSET_REGISTRY", "CHARSET_ENCODING"].map((name) => header.get(name) ?? "");
  const charset = parts.join("-").toLowerCase();
  const upperHalf = /437/.test(charset) ? CODE_PAGE_437_UPPER_HALF : decodeUpperHalf(charset);
  return (code) =>
    upperHalf && code >= 128 && code < 256 ? upperHalf.charCodeAt(code - 128) : code;
}

function decodeUpperHalf(charset: string): string | undefined {
  if (/^(jis|gb|ksc|big5|cns)(?!.*1976)/.test(charset)) {
    throw new Refusal(
      `the character set ${charset} is not supported. Use the font's ISO10646 edition.`,
    );
  }
  const label = /^iso8859-([2-8]|1[0345])$|^koi8-[ru]$|cp(125\d|866)$/.exec(charset)?.[0];
  return (
    label && new TextDecoder(label).decode(Uint8Array.from({ length: 128 }, (_, at) => 128 + at))
  );
}
