import path from "node:path";
import { expect, test } from "vitest";
import { loadDefaultFont } from "../../host/assets/default-font";
import { parseBdf } from "../../host/assets/font/bdf";
import { crop } from "../../host/assets/picture/picture";
import { previewFile } from "../../host/assets/preview/preview";
import { letters } from "./support/pictures";
import { writeFiles } from "./support/projects";
import { bdfFile } from "./support/writers";

const parse = (text: string) => parseBdf(Buffer.from(text));

test("a glyph is drawn at its place on the baseline, without its rows' padding", async () => {
  const { picture } = await previewFile(path.join(writeFiles({ "a.bdf": bdfFile([65]) }), "a.bdf"));
  expect(letters(crop(picture, { x: 0, y: 3, width: 6, height: 4 }))).toBe(
    "...... .W.W.. ..W... ......",
  );
});

test("ascent and descent give the line, and DEFAULT_CHAR the stand-in", () => {
  const font = parse(bdfFile([63, 65], "FONT_ASCENT 7\nFONT_DESCENT 2\nDEFAULT_CHAR 65\n"));
  expect([font.lineHeight, font.missing.offsetY]).toEqual([9, 6]);
  expect(font.missing).toBe(font.glyphs.get(65));
});

test.each([
  ["ISO10646", "1", 0x20ac, "€"],
  ["ISO8859", "2", 0xa3, "Ł"],
  ["KOI8", "R", 0xc1, "а"],
  ["IBM", "CP437", 0xfe, "■"],
  ["Microsoft", "CP1251", 0xc0, "А"],
])("%s-%s is translated to Unicode", (registry, encoding, code, character) => {
  const font = parse(
    bdfFile([code, -1], `CHARSET_REGISTRY "${registry}"\nCHARSET_ENCODING "${encoding}"\n`),
  );
  expect([...font.glyphs.keys()]).toEqual([character.charCodeAt(0)]);
});

test("a font that is cut short or lacks a row is refused", () => {
  expect(() => parse(bdfFile([65]).replace("ENDFONT", ""))).toThrow("ends before ENDFONT");
  expect(() => parse(bdfFile([65]).replace("A0\n", ""))).toThrow(/glyph "c65".*BBX says 2 rows/);
});

test("the default font has all of ASCII", async () => {
  const { glyphs } = await loadDefaultFont();
  for (let code = 0x20; code < 0x7f; code++) expect(glyphs.has(code)).toBe(true);
});
