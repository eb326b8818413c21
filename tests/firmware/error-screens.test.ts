import { beforeAll, expect, test } from "vitest";
import { CartHeader } from "../../assembly/interface/cart";
import { Op } from "../../assembly/interface/display-list";
import { BOARD_OFFSET } from "../../assembly/interface/flash";
import { loadBoard } from "../../host/boards/board";
import { encodeBoard } from "../../host/boards/encode";
import { writeList } from "../../host/display/list-writer";
import { nativeGameFiles } from "../../host/firmware/native-game";
import { runOnVirtualBoard } from "../../host/firmware/run-virtual";
import { buildVirtualBoard } from "../../host/firmware/virtual-board";
import type { VirtualRunOptions } from "../../host/firmware/virtual-run";
import { pack, tour } from "./support/assets";
import { call, cartOf, cartOfModule, data, slideShow } from "./support/carts";

const [BACKGROUND, INK] = [0x5000, 0xffff];
const board = await loadBoard("t-display");
const good = cartOf("");
const changed = (offset: number) => good.map((byte, index) => (index === offset ? ~byte : byte));
const MEMORY = '(memory (export "memory") 1 1)';
const EXPORTS = `(func (export "boot")) (func (export "tick") (param i32 i32) (result i32) i32.const 1)`;
const FOREVER = "(loop $again (br $again))";
let executable: string;

beforeAll(async () => {
  executable = await buildVirtualBoard();
});

const unloadable: [string, Uint8Array, string][] = [
  ["no wasm", cartOf("", "", { wasm: pack }), "code cannot be loaded"],
  ["no tick", cartOfModule(`${MEMORY} (func (export "boot"))`), "does not export boot and tick"],
  ["no memory", cartOfModule(EXPORTS), "memory is not the size"],
  ["more memory than stated", cartOfModule(`(memory 2 2) ${EXPORTS}`), "memory is not the size"],
  [
    "an unknown import",
    cartOfModule(`(import "env" "abort" (func)) ${MEMORY} ${EXPORTS}`),
    "imports something that this firmware lacks",
  ],
  [
    "an import of another type",
    cartOfModule(`(import "spritelet" "log" (func (param i64))) ${MEMORY} ${EXPORTS}`),
    "imports something that this firmware lacks",
  ],
];

test.each(unloadable)("%s is refused for a native build too", async (_, cart, message) => {
  await expect(nativeGameFiles(cart)).rejects.toThrow(message);
});

test.each<[string, Uint8Array, string, Partial<VirtualRunOptions>?]>([
  ["no cart", new Uint8Array(), "There is no game on this board"],
  ["a changed byte", changed(200), "damaged: its checksum is wrong"],
  ["half a cart", good.subarray(0, good.length / 2), "damaged: its checksum is wrong"],
  ["a wrong size", changed(CartHeader.TotalSize + 3), "damaged: its size is wrong"],
  ["another version", changed(CartHeader.Version), "format version 254"],
  ["an id that is a path", cartOf("", "", { id: "../x" }), "id is not a plain name"],
  ["damaged assets", cartOf("", "", { pack: pack.subarray(0, 500) }), "assets cannot be read"],
  ...unloadable,
  [
    "too many pages",
    cartOf("", "", { memoryPages: 3 }),
    "192 KiB of memory",
    { heapBytes: 150_000 },
  ],
  ["no room for the code", good, "too big for this board", { heapBytes: 66_000 }],
  ["an endless loop", cartOf(FOREVER), "Endless loop", { watchdogMs: 100 }],
  [
    "an endless loop while loading",
    cartOf("", `(func $start ${FOREVER}) (start $start)`),
    "Endless loop",
    { watchdogMs: 100 },
  ],
  [
    "a bad display list after scrolling",
    slideShow([...tour.slice(0, 4), writeList([{ op: Op.Sprite, asset: 99, x: 0, y: 0 }])]),
    "display list byte 16",
  ],
])("%s ends in a screen and one log line", async (_, cart, message, options) => {
  const serial: string[] = [];
  const onSerial = (line: string) => serial.push(line);
  const result = await runOnVirtualBoard({
    executable,
    cart,
    board,
    frames: 9,
    onSerial,
    ...options,
  });
  expect(result.failure).toContain(message);
  expect(serial.filter((line) => line.startsWith("@F"))).toEqual([`@F ${result.failure}`]);
  expect(new Set(result.pixels)).toEqual(new Set([BACKGROUND, INK]));
  const edge = result.pixels.filter((_, at) => (at + 3) % result.width < 6 || at < result.width);
  expect(new Set(edge)).toEqual(new Set([BACKGROUND]));
});

test("a long message stays inside a round screen", async () => {
  const cart = cartOf(call("fail", 1, 0, 0, 0, 1000), data(0, "Many words. ".repeat(100)));
  const round = await loadBoard("esp32-2424s012");
  const { pixels } = await runOnVirtualBoard({ executable, cart, board: round, frames: 1 });
  const inked = [...pixels.keys()].filter((at) => pixels[at] === INK);
  const radii = inked.map((at) => Math.hypot((at % 240) - 120, at / 240 - 120));
  expect(inked.length).toBeGreaterThan(2000);
  expect(Math.max(...radii)).toBeLessThan(120);
});

test("a damaged board description is logged, and the panel is left alone", async () => {
  const flashImage = Buffer.concat([
    Buffer.alloc(BOARD_OFFSET),
    encodeBoard(board).fill(7, 60, 61),
  ]);
  const { failure, frames } = await runOnVirtualBoard({ executable, flashImage, frames: 1 });
  expect(failure).toBe('The board description is damaged. Run "spritelet flash" again.');
  expect(frames).toBe(0);
});
