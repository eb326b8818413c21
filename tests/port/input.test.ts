import { describe, expect, test } from "vitest";
import { Button, NO_POINTER } from "../../assembly/interface/game";
import { loadBoard } from "../../host/boards/board";
import { Board } from "../../host/boards/schema";
import { screenOf } from "../../host/boards/screen";
import { loadDefaultFont } from "../../host/assets/default-font";
import { compileTrustedModule } from "../../host/compile/trusted-module";
import { Display } from "../../host/display/display";
import { writeList } from "../../host/display/list-writer";
import { encodePack } from "../../host/pack/encode-pack";
import { play, type Sample, steady, type Step, touchRequest } from "./input-rig";

const [breadboard, odroid, cyd] = await Promise.all(
  ["breadboard", "odroid-go", "cyd"].map(loadBoard),
);
const { Up, Down, Left, Right, A, B, Start, Select } = Button;

function buttons(board: Board, steps: Step[], portrait = false) {
  return play(board, steps, portrait).map(([held]) => held);
}

function each(samples: Sample[]): Step[] {
  return samples.flatMap((sample) => [...steady(sample), "tick" as const]);
}

describe("buttons", () => {
  const a = { pins: [14] };

  test("each pin gives its own button", () => {
    const presses = breadboard.buttons.map(({ pin }) => ({ pins: [pin] }));
    expect(buttons(breadboard, each(presses))).toEqual([
      Up,
      Down,
      Left,
      Right,
      A,
      B,
      Start,
      Select,
    ]);
  });

  test("a bouncing contact is one press and one release", () => {
    const contact = [..."0101101111011010010000"].map((bit) => (+bit ? a : {}));
    const seen = buttons(
      breadboard,
      contact.flatMap((sample) => [sample, "tick" as const]),
    );
    expect(seen.map((held) => held / A).join("")).toBe("0000000011111111111100");
  });

  test("a press between two ticks is reported once", () => {
    expect(buttons(breadboard, [...steady(a), ...steady({}), "tick", "tick"])).toEqual([A, 0]);
  });

  test("a release is not delayed by the latch", () => {
    const steps: Step[] = [...steady(a), "tick", ...steady(a), ...steady({}), "tick"];
    expect(buttons(breadboard, steps)).toEqual([A, 0]);
  });

  test("active-high pins, the expander and the second player", () => {
    const board = Board.parse({
      ...breadboard,
      buttons: [{ button: "p2.b", pin: 4, activeHigh: true }],
      expander: { sda: 26, scl: 27, buttons: ["up", null, "p2.start"] },
    });
    const samples = [{}, { pins: [4] }, { expander: 0b11111110 }, { expander: 0b00000001 }];
    expect(buttons(board, each(samples))).toEqual([0, B << 8, Up, Start << 8]);
  });

  test("directions turn with a portrait picture", () => {
    const presses = [26, 27, 32, 33, 14].map((pin) => ({ pins: [pin] }));
    expect(buttons(breadboard, each(presses), true)).toEqual([Up, Down, Right, Left, A]);
  });
});

describe("ladders", () => {
  const at = (reading: number) => ({ readings: { 35: reading } });

  test("spans include both ends", () => {
    const samples = [1023, 1024, 3071, 3072, 4095, 0xffff].map(at);
    expect(buttons(odroid, each(samples))).toEqual([0, Down, Down, Up, Up, 0]);
  });

  test("a step that the voltage only crosses is no press", () => {
    expect(buttons(odroid, [at(1500), at(2900), ...steady(at(4000)), "tick"])).toEqual([Up]);
  });
});

describe("touch", () => {
  const { left, right, top, bottom } = cyd.touch!;
  const plain = { ...cyd, touch: { ...cyd.touch!, pad: false } };
  const point = (x: number, y: number) => x | (y << 16);
  // On the CYD the Y channel runs along the screen's x.
  const channels = (x: number, y: number): [number, number] => [
    Math.round(top + ((y + 0.5) * (bottom - top)) / 240),
    Math.round(left + ((x + 0.5) * (right - left)) / 320),
  ];
  const at = (x: number, y: number): Sample => ({ pen: () => channels(x, y) });
  const pointers = (board: Board, steps: Step[], portrait = false) =>
    play(board, steps, portrait).map(([, pointer]) => pointer);

  test("the last conversion powers the controller down, which arms its IRQ pin", () => {
    expect(touchRequest(cyd).findLast(Boolean)! & 3).toBe(0);
  });

  test("calibration maps readings to pixels, and keeps them on the screen", () => {
    const beyond: Sample[] = [{ pen: () => [0, 0] }, { pen: () => [4095, 4095] }];
    expect(pointers(plain, each([at(0, 239), at(201, 17), ...beyond, {}]))).toEqual([
      point(0, 239),
      point(201, 17),
      point(0, 0),
      point(319, 239),
      NO_POINTER,
    ]);
  });

  test("a portrait game gets the point in its own picture", () => {
    expect(pointers(plain, each([at(201, 17)]), true)).toEqual([point(239 - 17, 201)]);
  });

  test("one wild conversion does not move the point", () => {
    const spikes = [2, 3, 4, 5, 6, 7].map((wild): Sample => ({
      pen: (index) => (index === wild ? [4095, 0] : channels(90, 60)),
    }));
    expect(pointers(plain, each(spikes))).toEqual(spikes.map(() => point(90, 60)));
  });

  test("a pen that lifts during the exchange keeps its last true point", () => {
    const lifting: Sample = { pen: (index) => (index < 3 ? channels(90, 60) : undefined) };
    expect(pointers(plain, [...steady(at(90, 60)), lifting, "tick"])).toEqual([point(90, 60)]);
  });

  test("a missing controller is no touch", () => {
    const stuck = each([{ stuckAt: 0 }, { stuckAt: 0xff }]);
    expect(pointers(plain, stuck)).toEqual([NO_POINTER, NO_POINTER]);
  });

  test("a tap between two ticks is reported once", () => {
    const steps: Step[] = [...steady(at(5, 6)), ...steady({}), "tick", "tick"];
    expect(pointers(plain, steps)).toEqual([point(5, 6), NO_POINTER]);
  });

  test("a touch that lands on the pad stays the pad's, and any other stays the pointer", () => {
    const slide = [at(75, 195), at(75, 165), at(45, 195), at(160, 50)];
    expect(play(cyd, each([...slide, {}, at(160, 50), at(75, 195)]))).toEqual([
      ...[Right, Up | Right, 0, 0, 0].map((held) => [held, NO_POINTER]),
      [0, point(160, 50)],
      [0, point(75, 195)],
    ]);
  });

  test("the pad shows from a touch until five seconds after, and only if it all fits", () => {
    const look = { overlay: 1024 };
    const steps = [look, ...steady(at(160, 50)), look, { overlay: 100 }];
    const overlays = play(cyd, [...steps, ...steady({}, 1240), look, ...steady({}, 20), look]);
    expect(overlays.map((bytes) => bytes.length > 0)).toEqual([false, true, false, true, false]);
    expect(play(plain, steps)).toEqual([[], [], []]);
  });

  test.each([
    [Up, 45, 165],
    [Down, 45, 225],
    [Left, 15, 195],
    [Right, 75, 195],
    [Select, 145, 225],
    [Start, 175, 225],
    [B, 252, 217],
    [A, 297, 187],
  ])("key %i lights up around the pen", async (button, x, y) => {
    const [[held], overlay] = play(cyd, [...each([at(x, y)]), { overlay: 1024 }]);
    expect(held).toBe(button);
    const pack = encodePack({ defaultFont: await loadDefaultFont(), tiles: [], assets: [] });
    const renderer = await compileTrustedModule("renderer");
    const display = await Display.create(renderer, screenOf(cyd, false), pack);
    display.draw(Uint8Array.from([...writeList([]), ...overlay]));
    const lit = [...display.pixels.keys()].filter((index) => display.pixels[index] === 0xffe0);
    const middle = (values: number[]) => (Math.min(...values) + Math.max(...values)) / 2;
    expect(Math.abs(middle(lit.map((index) => index % 320)) - x)).toBeLessThan(2);
    expect(Math.abs(middle(lit.map((index) => Math.floor(index / 320))) - y)).toBeLessThan(2);
  });
});
