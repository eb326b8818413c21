import { describe, expect, it } from "vitest";
import { DrawFlag, Op } from "../../assembly/interface/display-list";
import { makePicture } from "../../bench/renderer/pictures";
import { FIRST_GAME_ASSET, type MapAsset } from "../../host/assets/model";
import { type DrawCommand, writeList } from "../../host/display/list-writer";
import { expectedPicture } from "./expected-picture";
import { RandomWorld } from "./random-world";
import { assetSet, displayOf, screenOf } from "./support";

// In these pictures a digit is a colour, and a dot is transparent or the background.
const BACKGROUND = 0xabcd;
const frameOf = (rows: string[], ticks = 1) => ({
  picture: makePicture(rows[0].length, rows.length, (x, y) =>
    rows[y][x] === "." ? undefined : Number(rows[y][x]),
  ),
  ticks,
});

const asset = FIRST_GAME_ASSET;
const map: MapAsset = {
  ...{ kind: "map", columns: 3, rows: 1, tileWidth: 2, tileHeight: 2, objects: [] },
  layers: [
    {
      name: "",
      flags: 0,
      offsetX: 0,
      offsetY: 0,
      parallaxX: 1,
      parallaxY: 1,
      cells: Uint16Array.of(1, 0, 2),
    },
  ],
};
const set = assetSet({
  tiles: [
    { frames: [frameOf(["12", "34"])] },
    { frames: [frameOf(["55", "55"], 2), frameOf(["6.", ".6"], 3)] },
  ],
  assets: [{ kind: "sprite", frames: [frameOf(["120", "3.."]), frameOf(["999", "999"])] }, map],
});

async function expectDrawing(command: DrawCommand, rows: string[], clock = 0) {
  const width = rows[0].length;
  const display = await displayOf(screenOf(width, rows.length), set);
  display.draw(writeList([command], { background: BACKGROUND, clock }));
  const text = Array.from(display.pixels, (color) => (color === BACKGROUND ? "." : color)).join("");
  expect(text.match(new RegExp(`.{${width}}`, "g"))).toEqual(rows);
}

describe("a sprite", () => {
  const sprite = { op: Op.Sprite, asset, x: 1, y: 0 } as const;
  it.each([
    ["keeps black, and drops what is transparent", {}, [".120.", ".3..."]],
    ["flips sideways", { flags: DrawFlag.FlipX }, [".021.", "...3."]],
    ["flips upside down", { flags: DrawFlag.FlipY }, [".3...", ".120."]],
    ["is clipped", { x: -1, y: 1 }, [".....", "20..."]],
    ["becomes a silhouette", { flags: DrawFlag.Silhouette, color: 7 }, [".777.", ".7..."]],
    ["repeats", { flags: DrawFlag.RepeatX | DrawFlag.RepeatY, y: 31 }, [".3..3", "01201"]],
    ["takes its frame modulo the count", { frame: 3 }, [".999.", ".999."]],
    ["with asset 0 draws nothing", { asset: 0 }, [".....", "....."]],
  ])("%s", (_, change, rows) => expectDrawing({ ...sprite, ...change }, rows));
});

describe("a transformed sprite", () => {
  const sprite = { op: Op.TransformedSprite, asset, x: 1, y: 1 } as const;
  it.each([
    ["is the plain one at angle 0", {}, [".....", ".120.", ".3...", "....."]],
    ["turns half round", { angle: 32768 }, [".....", "...3.", ".021.", "....."]],
    [
      "turns clockwise",
      { angle: 16384, scaleX: 512, scaleY: 512, x: 1, y: 2 },
      [".3311", ".3311", "...22", "...22", "...00", "...00"],
    ],
    ["grows about its middle", { scaleY: 512 }, [".120.", ".120.", ".3...", ".3..."]],
    ["vanishes at scale 0", { scaleX: 0 }, [".....", ".....", ".....", "....."]],
  ])("%s", (_, change, rows) => expectDrawing({ ...sprite, ...change }, rows));

  it("agrees with real trigonometry, but for pixels that fall on an edge", async () => {
    let [drawn, wrong] = [0, 0];
    for (let seed = 0; seed < 12; seed++) {
      const world = new RandomWorld(seed, 90, 70, [Op.TransformedSprite]);
      const commands = world.commands().filter(({ op }) => op === Op.TransformedSprite);
      const screen = screenOf(90, 70);
      const display = await displayOf(screen, world.set);
      display.draw(writeList(commands));
      expectedPicture(screen, world.set, commands, {}).forEach((color, i) => {
        drawn += Number(color !== 0);
        wrong += Number(color !== display.pixels[i]);
      });
    }
    expect(drawn).toBeGreaterThan(10_000);
    expect(wrong / drawn).toBeLessThan(0.005);
  });
});

describe("a tile layer", () => {
  const layer = { op: Op.TileLayer, asset: asset + 1, layer: 0, scrollX: 0, scrollY: 0 } as const;
  it.each([
    ["leaves empty cells bare", {}, 0, ["12..55.", "34..55."]],
    ["animates by the clock", {}, 7, ["12..6..", "34...6."]],
    ["may start outside the map", { scrollX: -2, scrollY: -1 }, 0, [".......", "..12..5"]],
    [
      "may be far outside it",
      { scrollX: 2 ** 31 - 1, scrollY: -(2 ** 31) },
      0,
      [".......", "......."],
    ],
    [
      "counts changes from the first visible cell",
      { scrollX: 3, changes: [{ column: 0, row: 0, tile: 1 }] },
      0,
      ["255....", "455...."],
    ],
  ])("%s", (_, change, clock, rows) => expectDrawing({ ...layer, ...change }, rows, clock));
});

describe("shapes and text", () => {
  const box = { x: 0, y: 0, width: 6, height: 4, color: 1 };
  const text = { op: Op.Text, x: 3, y: 0, text: "L?", color: 1 } as const;
  const flags = DrawFlag.Outline;
  it.each<[string, DrawCommand, string[]]>([
    ["rectangle", { op: Op.Rectangle, ...box }, ["111111.", "111111.", "111111.", "111111."]],
    [
      "its outline",
      { op: Op.Rectangle, ...box, flags },
      ["111111.", "1....1.", "1....1.", "111111."],
    ],
    ["ellipse", { op: Op.Ellipse, ...box }, [".1111..", "111111.", "111111.", ".1111.."]],
    [
      "its outline",
      { op: Op.Ellipse, ...box, flags },
      [".1111..", "1....1.", "1....1.", ".1111.."],
    ],
    [
      "the largest ellipse",
      { op: Op.Ellipse, x: 2, y: -32768, width: 65535, height: 65535, color: 1 },
      ["..111"],
    ],
    [
      "line",
      { op: Op.Line, x: 6, y: 0, endX: 0, endY: 2, color: 1 },
      [".....11", "..111..", "11....."],
    ],
    [
      "the longest line",
      { op: Op.Line, x: -32768, y: -32768, endX: 32767, endY: 32767, color: 1 },
      ["1..", ".1.", "..1"],
    ],
    ["text with a missing glyph", text, ["...1...", "...1...", "...11.1"]],
    ["centred text", { ...text, flags: DrawFlag.AlignCenter }, [".1.....", ".1.....", ".11.1.."]],
    [
      "right-aligned text",
      { ...text, x: 7, flags: DrawFlag.AlignRight },
      ["..1....", "..1....", "..11.1."],
    ],
    ["scaled text", { ...text, x: 0, y: -3, scale: 2 }, ["11......", "1111..11", "1111..11"]],
  ])("%s", (_, command, rows) => expectDrawing(command, rows));

  it("aligns a line that is wider than a 16-bit position", () =>
    expectDrawing(
      { ...text, x: 24, text: "L".repeat(3000), scale: 8, flags: DrawFlag.AlignRight },
      ["11111111."],
    ));
});
