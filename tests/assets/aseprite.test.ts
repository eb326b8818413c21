import { describe, expect, test } from "vitest";
import { png } from "./support/pictures";
import { importSprite, refusal } from "./support/projects";
import { ase } from "./support/writers";

const { layer, cel } = ase;
const draw = async (chunks: Buffer[], header = {}) =>
  (await importSprite(ase.file([chunks], header))).pictures()[0];

describe("layers", () => {
  test("hidden and reference layers, and those of a hidden group, are not drawn", async () => {
    const layers = [
      layer(),
      layer({ flags: 0 }),
      layer({ flags: 65 }),
      layer({ flags: 0, type: 1 }),
      layer({ level: 1 }),
    ];
    const cels = [cel(0, "RG", { x: -1 }), cel(1, "B"), cel(2, "B"), cel(4, "B")];
    expect(await draw([...layers, ...cels], { width: 2 })).toBe("G.");
  });

  test("the opacities of layer and cel multiply", async () => {
    const chunks = [layer(), layer({ opacity: 128 }), cel(0, "K"), cel(1, "W", { opacity: 128 })];
    expect(await draw(chunks)).toBe("(64,64,64,255)");
  });

  test("a group's opacity applies to it as a whole, where the file says that it has one", async () => {
    const chunks = [
      layer({ type: 1, opacity: 128 }),
      layer({ level: 1 }),
      layer({ level: 1 }),
      cel(1, "G"),
      cel(2, "R"),
    ];
    expect(await draw(chunks, { flags: 3 })).toBe("r");
    expect(await draw(chunks, { flags: 1 })).toBe("R");
  });

  test("a z-index moves a cel among the layers", async () => {
    const withZ = (z: number) => draw([layer(), layer(), layer(), cel(0, "R", { z }), cel(2, "B")]);
    expect([await withZ(1), await withZ(2)]).toEqual(["B", "R"]);
  });

  // Worked out from the formulas for a backdrop of 200, 100, 50 and a source of 60, 160, 220.
  test.each([
    [1, "multiply", [47, 63, 43]],
    [2, "screen", [213, 197, 227]],
    [3, "overlay", [171, 125, 86]],
    [4, "darken", [60, 100, 50]],
    [5, "lighten", [200, 160, 220]],
    [6, "colour dodge", [255, 255, 255]],
    [7, "colour burn", [21, 8, 17]],
    [8, "hard light", [94, 140, 199]],
    [9, "soft light", [177, 115, 96]],
    [10, "difference", [140, 60, 170]],
    [11, "exclusion", [166, 135, 184]],
    [12, "hue", [53, 146, 203]],
    [13, "saturation", [205, 98, 45]],
    [14, "colour", [48, 148, 208]],
    [15, "luminosity", [212, 112, 62]],
    [16, "addition", [255, 255, 255]],
    [17, "subtract", [140, 0, 0]],
    [18, "divide", [255, 159, 58]],
  ])("blend mode %i, %s", async (mode, _, color) => {
    const chunks = [
      layer(),
      layer({ mode }),
      cel(0, [200, 100, 50, 255]),
      cel(1, [60, 160, 220, 255]),
    ];
    const { sprite } = await importSprite(ase.file([chunks]));
    expect([...sprite().frames[0].picture.rgba]).toEqual([...color, 255]);
  });

  test("tilemaps with flips", async () => {
    const chunks = [
      ase.tileset(".. .. RG BW"),
      layer({ type: 2 }),
      ase.tilemap(0, [1, 0, 0x80000001, 0x20000001]),
    ];
    expect(await draw(chunks, { width: 8, height: 2 })).toBe("RG..GRRB BW..WBGW");
  });
});

describe("colour modes", () => {
  test("the transparent index is a colour on the background layer only", async () => {
    const indexed = (flags: number) =>
      draw([ase.palette("RG"), layer({ flags }), cel(0, [0, 1], { width: 2 })], {
        width: 2,
        depth: 8,
        transparent: 1,
      });
    expect([await indexed(1), await indexed(9)]).toEqual(["R.", "RG"]);
  });

  test("grey", async () => {
    expect(
      await draw([layer(), cel(0, [255, 255, 0, 127], { width: 2 })], { width: 2, depth: 16 }),
    ).toBe("Wk");
  });

  test("an old file: six-bit palette, one speed, no layer opacity, 16-bit chunk count", async () => {
    const chunks = [ase.sixBitPalette(0, 0, 0, 63, 63, 0), layer({ opacity: 0 }), cel(0, [1])];
    const { pictures, ticks } = await importSprite(
      ase.file([chunks], { depth: 8, flags: 0, old: true }),
    );
    expect([pictures(), ticks()]).toEqual([["Y"], [15]]);
  });
});

test("tags become animations, in their direction and with their frames' durations", async () => {
  const tags = ase.tags(
    ["walk left", 1, 3, 0],
    ["back", 0, 2, 1],
    ["swing", 0, 2, 2],
    ["été", 0, 2, 3],
  );
  const file = ase.file([
    [layer(), tags, cel(0, "R")],
    [cel(0, "G")],
    [cel(0, "B")],
    [ase.link(0, 0)],
  ]);
  const { pictures, ticks } = await importSprite(file);
  expect(["WalkLeft", "Back", "Swing", "Ete"].map((name) => pictures(name).join(""))).toEqual([
    "GBR",
    "BGR",
    "RGBG",
    "BGRG",
  ]);
  expect(ticks("Swing")).toEqual([3, 6, 9, 6]);
});

test("the slice named body gives the body, unless the settings do", async () => {
  const file = ase.file(
    [[layer(), ase.slice("hat", [0, 0, 2, 2]), ase.slice("Body", [1, 2, 4, 6])]],
    { width: 8, height: 8 },
  );
  expect((await importSprite(file)).sprite().body).toEqual({
    left: 1,
    top: 2,
    right: 3,
    bottom: 0,
  });
  expect((await importSprite(file, { body: { top: 1 } })).sprite().body).toMatchObject({
    left: 0,
    top: 1,
  });
});

test("what cannot be shown is refused by name", async () => {
  expect(await refusal(draw([layer({ mode: 19 })]))).toContain('the blend mode of layer "layer"');
  expect(await refusal(draw([layer()], { ratio: 2 }))).toContain("its pixels are 2:1");
});

test("a JSON sheet with trimmed and rotated frames, tags and a slice", async () => {
  const sourceSize = { w: 2, h: 2 };
  const sheet = {
    frames: {
      one: {
        frame: { x: 0, y: 0, w: 1, h: 1 },
        spriteSourceSize: { x: 1, y: 1, w: 1, h: 1 },
        sourceSize,
        duration: 50,
      },
      two: { frame: { x: 1, y: 0, w: 2, h: 1 }, rotated: true, sourceSize, duration: 200 },
    },
    meta: {
      frameTags: [{ name: "back", from: 0, to: 1, direction: "reverse" }],
      slices: [{ name: "Slice 1", keys: [{ frame: 0, bounds: { x: 1, y: 0, w: 1, h: 2 } }] }],
    },
  };
  const { pictures, ticks, sprite } = await importSprite(sheet, {}, { "art.png": png("RG .B") });
  expect([pictures("Back"), ticks("Back")]).toEqual([
    ["GB ..", ".. .R"],
    [12, 3],
  ]);
  expect(sprite().body).toEqual({ left: 1, top: 0, right: 0, bottom: 0 });
});
