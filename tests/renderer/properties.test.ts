import { describe, expect, it } from "vitest";
import { Op } from "../../assembly/interface/display-list";
import { ScrollAxis } from "../../assembly/interface/renderer";
import { Random } from "../../bench/renderer/random";
import { writeList } from "../../host/display/list-writer";
import { expectedPicture } from "./expected-picture";
import { RandomWorld } from "./random-world";
import { displayOf, firstDifference, ROUNDS, screenOf } from "./support";

const SIZES = [[1, 1], [7, 3], [64, 48], [97, 61], [135, 40], [40, 135], [171, 50], [480, 17], [17, 480]]; // prettier-ignore

it("draws random lists as their commands are defined", async () => {
  const ops = [Op.Sprite, Op.Sprite, Op.TileLayer, Op.Rectangle, Op.Ellipse, Op.Line, Op.Text];
  for (let seed = 0; seed < 60 * ROUNDS; seed++) {
    const [width, height] = SIZES[seed % SIZES.length];
    const world = new RandomWorld(seed, width, height, ops);
    const screen = screenOf(width, height);
    const display = await displayOf(screen, world.set);
    for (let tick = 0; tick < 5; tick++) world.step();
    display.draw(writeList(world.commands(), world.settings));
    const expected = expectedPicture(screen, world.set, world.commands(), world.settings);
    expect(firstDifference(display.pixels, expected, width), `seed ${seed}`).toBeUndefined();
  }
});

describe.each([ScrollAxis.None, ScrollAxis.X, ScrollAxis.Y])(
  "with scroll axis %i",
  (scrollAxis) => {
    it.each([false, true])("each update equals a full redraw (12-bit: %s)", async (twelveBit) => {
      const seen = { frames: 0, scrolled: 0, partial: 0, narrow: 0 };
      for (let round = 0; round < 20 * ROUNDS; round++) {
        const seed = round * 6 + scrollAxis * 2 + Number(twelveBit);
        const [width, height] = round % 10 === 9 ? [320, 240] : SIZES[round % 10];
        const world = new RandomWorld(seed, width, height);
        const drops = new Random(seed);
        const clockHz = drops.pick([2e6, 40e6, 80e6]);
        const screen = screenOf(width, height, { scrollAxis, twelveBit, clockHz });
        const display = await displayOf(screen, world.set);
        const plain = await displayOf(screenOf(width, height), world.set);
        for (let tick = 0; tick < 24; tick++) {
          world.step();
          if (drops.chance(25)) continue;
          if (drops.chance(2)) display.invalidate();
          const list = writeList(world.commands(), world.settings);
          const { scrolled, windows, bytes } = display.draw(list);
          plain.invalidate();
          plain.draw(list);
          const difference = firstDifference(display.pixels, plain.pixels, width);
          expect(difference, `seed ${seed}, tick ${tick}`).toBeUndefined();

          const area = windows.reduce((sum, window) => sum + window.width * window.height, 0);
          seen.frames++;
          seen.scrolled += Number(scrolled);
          seen.partial += Number(area < width * height);
          seen.narrow += Number(bytes < area * 2);
        }
      }
      // The property means little unless the optimisations were at work.
      expect(seen.partial).toBeGreaterThan(seen.frames / 4);
      expect(seen.scrolled > seen.frames / 8).toBe(scrollAxis !== ScrollAxis.None);
      expect(seen.narrow > seen.frames / 20).toBe(twelveBit);
    });
  },
);
