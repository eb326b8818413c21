import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { MAX_SAVE_BYTES, MAX_SAVE_SLOTS, StoreResult } from "../../assembly/interface/game";
import { loadBoard } from "../../host/boards/board";
import { runOnVirtualBoard } from "../../host/firmware/run-virtual";
import { buildVirtualBoard } from "../../host/firmware/virtual-board";
import type { VirtualRunOptions } from "../../host/firmware/virtual-run";
import { temporaryDir } from "../support/games";
import { call, cartOf, data, shown } from "./support/carts";
import { expectedOf } from "./support/node-host";

const { Done, Full, Missing } = StoreResult;
const board = await loadBoard("t-display");
let executable: string;

beforeAll(async () => {
  executable = await buildVirtualBoard();
});

// Slot 0 is "a", slot 1 is "b", and so on.
const write = (slot: number, length: number, byte = 1) =>
  `(memory.fill (i32.const 100) (i32.const ${byte}) (i32.const ${length}))
  (call $show ${call("writeSave", 2 * slot, 1, 100, length)})`;
const read = (slot: number, capacity: number) =>
  `(call $show ${call("readSave", 2 * slot, 1, 20000, capacity)})
  (call $show (i32.load8_u (i32.const 20000)))`;

async function play(steps: string[], options: Partial<VirtualRunOptions> = {}, id = "test") {
  const cart = cartOf(steps.join(" "), data(0, "abcdefghijklmnopqrstuvwxyz"), { id });
  const values: number[] = [];
  const onLog = (line: string) => values.push(shown(line));
  const result = await runOnVirtualBoard({ executable, cart, board, frames: 1, onLog, ...options });
  return { ...result, cart, values };
}

const slots = (count: number) => [...Array(count).keys()];

test.each([
  ["a short buffer", [write(0, 5, 9), read(0, 4), read(0, 5)], [Done, 5, 0, 5, 9]],
  ["deleting", [write(0, 5), write(0, 0), write(1, 0), read(0, 9)], [Done, Done, Done, Missing, 0]],
  ["one large save", [write(0, MAX_SAVE_BYTES + 1), write(0, MAX_SAVE_BYTES)], [Full, Done]],
  [
    "the number of slots",
    [...slots(MAX_SAVE_SLOTS + 1), 0].map((slot) => write(slot, 1)),
    [...Array(MAX_SAVE_SLOTS).fill(Done), Full, Done],
  ],
  [
    "the total size",
    [...slots(4).map((slot) => write(slot, 8192)), write(4, 1), write(0, 8191), write(4, 1)],
    [Done, Done, Done, Done, Full, Done, Done],
  ],
])("the store agrees with Node on %s", async (_, steps, expected) => {
  const { cart, values } = await play(steps);
  expect(values).toEqual(expected);
  expect((await expectedOf({ cart, board, frames: 1 })).log.map(shown)).toEqual(expected);
});

test("saves outlive a run, and each game has its own", async () => {
  const saveDir = join(temporaryDir(), "my savés");
  await play([write(0, 3, 7)], { saveDir }, "one");
  expect([...readFileSync(join(saveDir, "one/a.save"))]).toEqual([7, 7, 7]);
  expect((await play([read(0, 9)], { saveDir }, "two")).values).toEqual([Missing, 0]);
  expect((await play([read(0, 9)], { saveDir }, "one")).values).toEqual([3, 7]);
});

test("a power cut at any write leaves the old save, and saving still works", async () => {
  const saveDir = temporaryDir();
  const stored = () => readFileSync(join(saveDir, "test/a.save"));
  await play([write(0, 700, 1)], { saveDir });
  let cuts = 0;
  while ((await play([write(0, 900, 2)], { saveDir, cutPowerAtWrite: cuts + 1 })).powerWasCut) {
    expect(stored()).toEqual(Buffer.alloc(700, 1));
    cuts++;
  }
  expect(cuts).toBe(6); // Creating the file, four blocks, and renaming it.
  expect(stored()).toEqual(Buffer.alloc(900, 2));
  expect(readdirSync(join(saveDir, "test"))).toEqual(["a.save"]);
});
