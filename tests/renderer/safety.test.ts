// The renderer runs unchecked on the board. Here it runs with its assertions, so that a list or pack
// that leads it outside a region makes it trap, which is not the UserError of a refusal.

import { describe, expect, it } from "vitest";
import {
  BitmapHeader,
  FILL_RUN,
  MapHeader,
  MapLayer,
  PackEntry,
  PackHeader,
  Run,
  SpriteFrame,
  SpriteHeader,
} from "../../assembly/interface/assets";
import {
  Command,
  ListHeader,
  MAX_DISPLAY_LIST_BYTES,
  Op,
} from "../../assembly/interface/display-list";
import { Step, StepKind } from "../../assembly/interface/renderer";
import { makePicture } from "../../bench/renderer/pictures";
import type { Random } from "../../bench/renderer/random";
import { FIRST_GAME_ASSET } from "../../host/assets/model";
import { BadDisplayListError, Display } from "../../host/display/display";
import { type DrawCommand, writeList } from "../../host/display/list-writer";
import { encodePack } from "../../host/pack/encode-pack";
import { findAsset } from "../../host/pack/read-pack";
import { UserError } from "../../host/user-error";
import { RandomWorld } from "./random-world";
import { assetSet, checkedRenderer, displayOf, firstDifference, ROUNDS, screenOf } from "./support";

const sprite = FIRST_GAME_ASSET;
const map = FIRST_GAME_ASSET + 1;
const frames = [{ picture: makePicture(4, 4, (x, y) => x + y), ticks: 1 }];
const layer = { name: "", flags: 0, offsetX: 0, offsetY: 0, parallaxX: 1, parallaxY: 1 };
const set = assetSet({
  tiles: [{ frames }],
  assets: [
    { kind: "sprite", frames },
    {
      ...{ kind: "map", columns: 800, rows: 80, tileWidth: 4, tileHeight: 4, objects: [] },
      layers: [
        { ...layer, cells: new Uint16Array(800 * 80).fill(1) },
        { ...layer, sprite },
      ],
    },
  ],
});
const screen = screenOf(320, 240);
const dot: DrawCommand = { op: Op.Rectangle, x: 0, y: 0, width: 1, height: 1, color: 1 };

describe("a list is refused, and the picture stays, if it has", () => {
  const tiles = { op: Op.TileLayer, asset: map, layer: 0, scrollX: 0, scrollY: 0 } as const;
  const text = { op: Op.Text, x: 0, y: 0, text: "LLLL", color: 1 } as const;
  const cell = { column: 1, row: 1, tile: 1 };
  const second = ListHeader.Size + Command.Size;
  const after = (command: DrawCommand) => writeList([dot, command]);

  it.each<[string, Uint8Array, number]>([
    ["no whole header", new Uint8Array(12), 0],
    ["too many bytes", new Uint8Array(MAX_DISPLAY_LIST_BYTES + 4), 0],
    ["half a command", after(dot).subarray(0, -8), second],
    ["half a payload", after(text).subarray(0, -4), second],
    ["an unknown op", after(dot).fill(8, second, second + 1), second],
    ["an unknown asset", after({ op: Op.Sprite, asset: 99, x: 0, y: 0 }), second],
    ["an asset of another kind", after({ ...text, asset: sprite }), second],
    ["a text scale of 0", after({ ...text, scale: 0 }), second],
    ["an unknown layer", after({ ...tiles, layer: 2 }), second],
    ["an image layer as tiles", after({ ...tiles, layer: 1 }), second],
    ["an unknown tile", after({ ...tiles, changes: [{ ...cell, tile: 2 }] }), second],
    ["a cell changed twice", after({ ...tiles, changes: [cell, cell] }), second],
  ])("%s", async (_, list, offset) => {
    const display = await displayOf(screen, set);
    display.draw(writeList([dot]));
    expect(() => display.draw(list)).toThrow(new BadDisplayListError(offset));
    expect(display.draw(writeList([dot])).bytes).toBe(0);
  });

  it("more work than a frame may take", async () => {
    const display = await displayOf(screen, set);
    const huge = {
      op: Op.TransformedSprite,
      asset: sprite,
      x: 160,
      y: 120,
      scaleX: 65535,
      scaleY: 65535,
    } as const;
    expect(() => display.draw(writeList(Array(500).fill(huge)))).toThrow(/draws too much/);
    expect(display.draw(writeList([huge, huge])).bytes).toBeGreaterThan(0);
  });
});

it("draws the longest list", async () => {
  const display = await displayOf(screen);
  for (const color of [1, 2]) {
    const dots = Array.from({ length: 511 }, (_, i) => ({
      ...dot,
      x: (i % 25) * 13,
      y: Math.floor(i / 25) * 11,
      color,
    }));
    display.draw(writeList(dots));
    expect(display.pixels.filter((pixel) => pixel === color)).toHaveLength(511);
  }
});

it("redraws everything after a frame that the host did not finish", async () => {
  const display = await displayOf(screen);
  const { renderer } = display;
  display.draw(writeList([]));
  const list = writeList([], { background: 5 });
  const memory = Buffer.from(renderer.memory.buffer);
  memory.set(list, renderer.listBuffer());
  renderer.submit(list.length);
  expect(memory.readUint16LE(renderer.nextStep() + Step.Kind)).toBe(StepKind.Pixels);
  display.draw(list);
  expect(display.pixels.every((color) => color === 5)).toBe(true);
});

describe("a pack is refused if", () => {
  const offsetOf = (pack: Buffer, id: number) => findAsset(pack, id)!.offset;
  const entry = (id: number) => PackHeader.Size + (id - 1) * PackEntry.Size;

  it.each<[string, (pack: Buffer) => unknown]>([
    ["two assets overlap", (pack) => pack.copy(pack, entry(map), entry(sprite), entry(map))],
    [
      "a frame points into a bitmap",
      (pack) => (pack[offsetOf(pack, sprite) + SpriteHeader.Size + SpriteFrame.Bitmap] += 4),
    ],
    [
      "a map's tiles have no width",
      (pack) => pack.writeUint16LE(0, offsetOf(pack, map) + MapHeader.TileWidth),
    ],
    [
      "layers share an index, which would make checking slow",
      (pack) => {
        // The map's other tables make way for 40 copies of its first layer.
        const first = offsetOf(pack, map) + MapHeader.Size;
        const index = pack.readUint32LE(first - MapHeader.Size + MapHeader.TypeIndex);
        pack.writeUint32LE(index, first + MapLayer.Index);
        for (let i = 1; i < 40; i++)
          pack.copy(pack, first + i * MapLayer.Size, first, first + MapLayer.Size);
        pack.writeUint16LE(40, first - MapHeader.Size + MapHeader.LayerCount);
      },
    ],
  ])("%s", async (_, damage) => {
    const pack = Buffer.from(encodePack(set));
    damage(pack);
    await expect(Display.create(checkedRenderer, screen, pack)).rejects.toThrow(
      /assets are damaged/,
    );
  });
});

describe("a bitmap of runs is refused if", () => {
  // One row with two runs: a pixel at 0, and two at 2.
  const picture = makePicture(4, 1, (x) => (x === 1 ? undefined : x));
  const first = BitmapHeader.Size + 8;
  const second = first + Run.Size + 2;

  it.each([
    ["a run leaves its row", second + Run.Start, 3],
    ["runs overlap", second + Run.Start, 0],
    ["a run is empty", first + Run.Length, 0],
    ["the runs do not fill their bytes", second + Run.Length, 1],
    ["its format has no fills, yet it has one", first + Run.Length, FILL_RUN + 1],
    ["it has more runs than it says", BitmapHeader.MostRuns, 1],
    ["its format is unknown", BitmapHeader.Format, 6],
  ])("%s", async (_, offset, value) => {
    const assets = [{ kind: "sprite" as const, frames: [{ picture, ticks: 1 }] }];
    const pack = Buffer.from(encodePack(assetSet({ assets })));
    await Display.create(checkedRenderer, screen, pack);
    const bitmap = pack.readUint32LE(findAsset(pack, sprite)!.offset + SpriteHeader.Size);
    pack[bitmap + offset] = value;
    await expect(Display.create(checkedRenderer, screen, pack)).rejects.toThrow(/are damaged/);
  });
});

it.each([
  [0, 10],
  [10, 481],
])("refuses a screen of %i×%i", async (width, height) => {
  await expect(displayOf(screenOf(width, height))).rejects.toThrow(/cannot be drawn/);
});

describe("mutation", () => {
  const EDGES = [0, 1, 2, 3, 4, 0x7f, 0x80, 0xff, 0x7fff, 0x8000, 0xffff, 0xfffc];

  function mutate(bytes: Uint8Array, random: Random, place: () => number): Uint8Array {
    const copy = Buffer.from(bytes);
    for (let count = random.int(1, 3); count > 0; count--) {
      const at = Math.min(place(), copy.length - 2);
      if (random.chance(40)) copy.writeUint16LE(random.pick(EDGES), at & ~1);
      else copy[at] += random.pick([1, -1, 2, 4, -4, random.int(0, 255)]);
    }
    return random.chance(3) ? copy.subarray(0, random.int(0, copy.length)) : copy;
  }

  function refusal(error: unknown): undefined {
    if (!(error instanceof UserError)) throw error;
  }

  it("of lists is refused, or drawn as a full redraw would draw it", async () => {
    const outcomes = { drawn: 0, refused: 0 };
    for (let seed = 0; seed < 12 * ROUNDS; seed++) {
      const world = new RandomWorld(seed, 61, 43);
      const display = await displayOf(
        screenOf(61, 43, { scrollAxis: seed % 3, twelveBit: seed % 2 > 0 }),
        world.set,
      );
      const plain = await displayOf(screenOf(61, 43), world.set);
      for (let tick = 0; tick < 80; tick++) {
        if (tick % 4 === 0) world.step();
        const sound = writeList(world.commands(), world.settings);
        const list = mutate(sound, world.random, () => world.random.int(0, sound.length));
        try {
          display.draw(list);
        } catch (error) {
          refusal(error);
          outcomes.refused++;
          continue;
        }
        plain.invalidate();
        plain.draw(list);
        expect(firstDifference(display.pixels, plain.pixels, 61), `seed ${seed}`).toBeUndefined();
        outcomes.drawn++;
      }
    }
    expect(Math.min(outcomes.drawn, outcomes.refused)).toBeGreaterThan(100);
  });

  it("of packs is refused, or drawn within bounds", async () => {
    const outcomes = { drawn: 0, refused: 0 };
    for (let seed = 0; seed < 8 * ROUNDS; seed++) {
      const world = new RandomWorld(seed, 61, 43);
      const { random } = world;
      const pack = encodePack(world.set);
      // Most of a pack is pixels, so aim just behind the offsets that its tables hold.
      const words = new Uint32Array(pack.buffer);
      const starts = [0, ...words.filter((word) => word > 100 && word < pack.length)];
      for (let round = 0; round < 60; round++) {
        const damaged = mutate(
          pack,
          random,
          () => random.pick(starts) + random.int(0, random.pick([8, 60, 400])),
        );
        const display = await Display.create(
          checkedRenderer,
          screenOf(61, 43, { scrollAxis: 1 }),
          damaged,
        ).catch(refusal);
        outcomes[display ? "drawn" : "refused"]++;
        for (let tick = 0; display && tick < 2; tick++) {
          world.step();
          try {
            display.draw(writeList(world.commands(), world.settings));
          } catch (error) {
            refusal(error);
          }
        }
      }
    }
    expect(Math.min(outcomes.drawn, outcomes.refused)).toBeGreaterThan(50);
  });
});
