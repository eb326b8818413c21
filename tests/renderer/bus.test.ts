// What goes on the bus. These are counts from the model, so they are the same on every machine.

import { describe, expect, it } from "vitest";
import { Op } from "../../assembly/interface/display-list";
import { BAND_BYTES, ScrollAxis } from "../../assembly/interface/renderer";
import { measureBusTime } from "../../bench/renderer/bus-time";
import { countRenderer } from "../../bench/renderer/instructions";
import { BENCH_SCREEN } from "../../bench/renderer/scene";
import { stressScene } from "../../bench/renderer/stress-scenes";
import { Display } from "../../host/display/display";
import { type DrawCommand, writeList } from "../../host/display/list-writer";
import { checkedRenderer, displayOf } from "./support";

const square = (x: number, y: number, color = 0xffff): DrawCommand => ({
  op: Op.Rectangle,
  x,
  y,
  width: 10,
  height: 10,
  color,
});

async function change(before: DrawCommand[], after: DrawCommand[], cameraX = 0) {
  const display = await displayOf(BENCH_SCREEN);
  display.draw(writeList(before));
  return display.draw(writeList(after, { cameraX }));
}

describe("a frame", () => {
  const [a, b, c] = [square(5, 5), square(100, 50), square(200, 150)];

  it("sends nothing if commands only change places", async () => {
    expect(await change([a, b, c], [c, a, b, a])).toMatchObject({ bytes: 0, transactions: 0 });
  });

  it("sends exactly what is added or removed, and times it by the bus model", async () => {
    const stats = await change([a, c], [a, b]);
    expect(stats.windows).toMatchObject([
      { x: 100, y: 50, width: 10, height: 10 },
      { x: 200, y: 150, width: 10, height: 10 },
    ]);
    expect(stats).toMatchObject({ bytes: 2 * (11 + 200), transactions: 12 });
    expect(stats.busSeconds).toBeCloseTo(2 * ((211 * 8) / 40e6 + 5 * 10e-6 + 28e-6), 12);
  });

  it("joins two changes only while the gap costs less than a window", async () => {
    expect((await change([], [square(0, 0), square(28, 0)])).windows).toHaveLength(1);
    expect((await change([], [square(0, 0), square(32, 0)])).windows).toHaveLength(2);
  });

  it("does not scroll when the camera moves and the picture does not", async () => {
    expect(await change([a, b], [a, b], 3)).toMatchObject({ scrolled: false, bytes: 0 });
  });
});

describe("on textured tiles", () => {
  it.each([
    [ScrollAxis.X, [2, 0]],
    [ScrollAxis.X, [-3, 0]],
    [ScrollAxis.Y, [0, 2]],
  ] as const)(
    "scroll axis %i follows the camera at %j, and mends the HUD first",
    async (scrollAxis, [x, y]) => {
      const screen = { ...BENCH_SCREEN, scrollAxis };
      const scene = await stressScene({
        sprites: 10,
        frames: 20,
        hud: true,
        cameraSpeed: [x, y],
        screen,
      });
      for (const { scrolled, busSeconds, windows } of await measureBusTime(scene)) {
        expect(scrolled).toBe(true);
        expect(busSeconds).toBeLessThan(7.7e-3);
        for (const [hudX, hudY] of [
          [12, 12],
          [48, 12],
          [312, 8],
        ]) {
          const mending = windows.find(
            (w) => hudX >= w.x && hudX < w.x + w.width && hudY >= w.y && hudY < w.y + w.height,
          );
          expect(mending!.doneSeconds).toBeLessThan(2e-3);
        }
      }
    },
  );

  it("costs at most 1.03 full frames when every pixel changes, with at most 24 KiB of bands", async () => {
    for (const [width, height] of [
      [320, 240],
      [240, 320],
    ]) {
      const screen = { ...BENCH_SCREEN, width, height };
      const scene = await stressScene({ sprites: 150, frames: 6, cameraSpeed: [1, 1], screen });
      for (const frame of await measureBusTime(scene)) {
        expect(frame.busSeconds / frame.fullFrame).toBeLessThanOrEqual(1.03);
      }
    }
    expect(2 * BAND_BYTES).toBeLessThanOrEqual(24 * 1024);
  });

  it.each([
    [true, 0.75],
    [false, 1],
  ])("sends 12 bits a pixel only if the art is exact in them: %s", async (twelveBitArt, share) => {
    const screen = { ...BENCH_SCREEN, twelveBit: true };
    const scene = await stressScene({
      sprites: 3,
      frames: 2,
      cameraSpeed: [0, 1],
      twelveBitArt,
      screen,
    });
    const [{ bytes }] = await measureBusTime(scene);
    expect(bytes / (320 * 240 * 2)).toBeCloseTo(share, 3);
  });
});

describe("built for rv32, with its pack below its arena", () => {
  it("sends the same pixels as the wasm", async () => {
    const scene = await stressScene({
      sprites: 30,
      frames: 4,
      cameraSpeed: [3, 0],
      hud: true,
      rotating: true,
    });
    const display = await Display.create(checkedRenderer, scene.screen, scene.pack);
    const counts = await countRenderer(scene, { fullRedraws: true });
    const checksums = scene.lists.map((list) => {
      display.draw(list);
      const add = (sum: number, byte: number) => (Math.imul(sum, 31) + byte) >>> 0;
      return display.pixels.reduce((sum, color) => add(add(sum, color >> 8), color & 0xff), 0);
    });
    expect(counts.map(({ checksum }) => checksum)).toEqual(checksums);
  });
});
