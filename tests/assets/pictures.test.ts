import { execFileSync } from "node:child_process";
import { deflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { decodeGif } from "../../host/assets/picture/gif";
import { encodePng } from "../../host/assets/picture/png";
import { join, png } from "./support/pictures";
import { importSprite, refusal } from "./support/projects";
import { bmpFile, gifFile, pngFile } from "./support/writers";

const convert = (input: Uint8Array, options: string) =>
  execFileSync("convert", ["png:-", ...options.split(" ")], { input });
const picturesOf = async (file: Uint8Array, options = {}) =>
  (await importSprite(file, options)).pictures();

test.each([
  ["KWK WKW", "-define png:color-type=0 -define png:bit-depth=1 -interlace PNG png:-"],
  ["KWK WK.", "-define png:color-type=4 png:-"],
  ["RGB WK.", "png8:-"],
  ["RGB WKM", "-interlace PNG png48:-"],
  ["RGB Wr.", "png64:-"],
  ["RGB WKM", "bmp2:-"],
  ["RGB WKM", "-type truecolor bmp3:-"],
  ["KWK WKW", "-monochrome bmp3:-"],
  ["RGB WKM", "-type palette -compress RLE bmp3:-"],
  ["RGB WKM", "-type truecolor -define bmp:subtype=RGB565 bmp:-"],
  ["RGB Wr.", "-type truecoloralpha bmp:-"],
  ["RG BW K. MY GR", "-interlace GIF gif:-"],
])("%s comes back from ImageMagick's %s", async (rows, options) => {
  expect(await picturesOf(convert(png(rows), options))).toEqual([rows]);
});

describe("PNG", () => {
  test("bytes after the end are ignored", async () => {
    expect(await picturesOf(join(png("RG"), [1, 2, 3]))).toEqual(["RG"]);
  });

  test("missing rows are an error, not black", async () => {
    const file = pngFile({ width: 1, height: 2 }, ["IDAT", deflateSync(Buffer.alloc(5))]);
    expect(await refusal(picturesOf(file))).toContain("damaged");
  });

  test("an animation is not taken for its first frame", async () => {
    const file = pngFile({ width: 1, height: 1 }, ["acTL", Buffer.of(0, 0, 0, 2, 0, 0, 0, 0)]);
    expect(await refusal(picturesOf(file))).toContain("animated PNG");
  });
});

describe("BMP", () => {
  test("runs of 4 bits, with literal pixels and a jump", async () => {
    const runs = [3, 0x01, 0, 0, 0, 3, 0x22, 0x10, 0, 0, 0, 2, 2, 0, 1, 0x20, 0, 1];
    expect(await picturesOf(bmpFile([3, 3, 4, 2], [0xff0000, 0xff00, 0xff], runs))).toEqual([
      "..B BBG RGR",
    ]);
  });

  test("top row first, and five bits a channel", async () => {
    expect(await picturesOf(bmpFile([1, -2, 16, 0], [], [0, 0x7c, 0, 0, 0x1f, 0]))).toEqual([
      "R B",
    ]);
  });

  test("the fourth byte is alpha only where a mask says so", async () => {
    const pixels = [0, 0, 255, 128];
    expect(await picturesOf(bmpFile([1, 1, 32, 0], [], pixels))).toEqual(["R"]);
    expect(
      await picturesOf(bmpFile([1, 1, 32, 6], [0xff0000, 0xff00, 0xff, 0xff000000], pixels)),
    ).toEqual(["r"]);
  });
});

describe("GIF", () => {
  test("frames build on each other as their disposal says", async () => {
    const { pictures, ticks } = await importSprite(
      gifFile(3, 1, [
        { rows: "RRR", delay: 5 },
        { rows: "G.", delay: 20, disposal: 3 },
        { rows: "B", x: 1, delay: 1, disposal: 2 },
        { rows: "W", x: 2, delay: 5 },
      ]),
    );
    expect(pictures()).toEqual(["RRR", "GRR", "RBR", "R.W"]);
    expect(ticks()).toEqual([3, 12, 6, 3]);
  });

  test("images without delays are one picture, unless the file loops", async () => {
    const images = [{ rows: "R." }, { rows: "K", x: 1 }];
    expect(await picturesOf(gifFile(2, 1, images))).toEqual(["RK"]);
    expect(await picturesOf(gifFile(2, 1, images, 0))).toEqual(["R.", "RK"]);
  });

  test("noise that fills the code table many times is read as ImageMagick reads it", () => {
    const rgba = new Uint8Array(200 * 200 * 4).fill(255);
    for (let at = 0, seed = 1; at < rgba.length; at += 4)
      rgba[at] = (seed = (seed * 48271) % 0x7fffffff) % 200;
    const file = convert(encodePng({ width: 200, height: 200, rgba }), "gif:-");
    const expected = execFileSync("convert", ["gif:-", "-depth", "8", "rgba:-"], { input: file });
    expect(file.length).toBeGreaterThan(30000);
    expect(Buffer.compare(decodeGif(file)[0].picture.rgba, expected)).toBe(0);
  });
});

describe("sheets", () => {
  test("are cut by margin and spacing, row by row", async () => {
    const sheet = png("KKKKK KRKGK KKKKK KBKWK KKKKK");
    const layout = { frameWidth: 1, frameHeight: 1, margin: 1, spacing: 1 };
    expect(await picturesOf(sheet, layout)).toEqual(["R", "G", "B", "W"]);
  });

  test("animations keep their length where a frame is no whole number of ticks", async () => {
    const animations = { walk: { frames: [2, 0], fps: 8 }, idle: { frames: [1] } };
    const { pictures, ticks } = await importSprite(png("RGB"), {
      frameWidth: 1,
      fps: 30,
      animations,
    });
    expect([pictures("Walk"), ticks("Walk"), ticks("Idle")]).toEqual([["B", "R"], [8, 7], [2]]);
  });

  test("a key colour takes neither its neighbours in RGB565 nor black", async () => {
    const rgba = Uint8Array.of(255, 0, 255, 255, 254, 0, 255, 255, 0, 0, 0, 255);
    const file = encodePng({ width: 3, height: 1, rgba });
    expect(await picturesOf(file, { colorKey: "#FF00ff" })).toEqual([".(254,0,255,255)K"]);
  });

  test.each([
    ["RGB", { frameWidth: 2 }, "do not divide into frames of 2×1"],
    ["RGB", { frameWidth: 4 }, "do not divide"],
    ["RGB", { frameWidth: 1, animations: { a: { frames: [3] } } }, "the frames are 0 to 2"],
    ["RGB", { body: { left: 1, right: 2 } }, "leave no body"],
    ["kk.", {}, "nothing of it would show"],
  ])("%s with %j is refused", async (rows, options, message) => {
    expect(await refusal(picturesOf(png(rows), options))).toContain(message);
  });
});
