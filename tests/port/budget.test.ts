import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CART_BYTES } from "../../assembly/interface/flash";
import { loadBoard } from "../../host/boards/board";
import { type CartNeeds, fitOnBoard } from "../../host/boards/budget";
import { PARTITIONS } from "../../host/flash/partition-table";
import { PACKAGE_DIR } from "../../host/paths";

const KIB = 1024;
const PROJECT_DIR = join(PACKAGE_DIR, "firmware/esp32");

async function fit(board: string, changes: Partial<CartNeeds>) {
  const small = { cartBytes: 100 * KIB, wasmBytes: 20 * KIB, memoryPages: 1, network: false };
  return fitOnBoard({ ...small, ...changes }, await loadBoard(board));
}

test.each<[string, string, Partial<CartNeeds>]>([
  ["fast", "cyd", {}],
  ["classic", "cyd", { wasmBytes: 32 * KIB }],
  ["native", "cyd", { wasmBytes: 70 * KIB }],
  ["native", "cyd", { native: true }],
  ["classic-wifi", "cyd", { network: true }],
  ["native-wifi", "cyd", { network: true, wasmBytes: 40 * KIB }],
  ["fast", "odroid-go", {}],
  ["fast-psram", "odroid-go", { memoryPages: 8 }],
  ["fast-wifi-psram", "odroid-go", { network: true, wasmBytes: 40 * KIB }],
  ["native-octal", "lilka-v2", { memoryPages: 8, native: true }],
  ["fast", "esp32-2424s012", { memoryPages: 2, wasmBytes: 10 * KIB }],
])("%s runs on %s with %j, and the project has its settings", async (variant, board, changes) => {
  expect(await fit(board, changes)).toMatchObject({ fits: true, variant });
  const files = variant.split("-").map((word) => `${word}.defaults`);
  expect(readdirSync(join(PROJECT_DIR, "config"))).toEqual(expect.arrayContaining(files));
});

test.each<[RegExp, Partial<CartNeeds>]>([
  [/2241 KiB of flash, .* 2240 KiB\. Use fewer/, { cartBytes: CART_BYTES + 1 }],
  [/128 KiB of RAM in one block, .* Lower "memoryPages"/, { memoryPages: 2 }],
  [/flash for the firmware .* Write less code/, { wasmBytes: 300 * KIB }],
])("a cart that is too big for cyd gets %s", async (problem, changes) => {
  expect(await fit("cyd", changes)).toMatchObject({
    fits: false,
    problem: expect.stringMatching(problem),
  });
});

test("the project's partition table is the one that the flasher expects", () => {
  const numbers: Record<string, number> = { app: 0, factory: 0, data: 1, nvs: 2 };
  const rows = readFileSync(join(PROJECT_DIR, "partitions.csv"), "utf8").match(/^\w.*/gm)!;
  const table = rows.map((row) => {
    const [name, ...fields] = row.split(/,\s*/);
    const [type, subtype, offset, size] = fields.map((field) => numbers[field] ?? Number(field));
    return { name, type, subtype, offset, size };
  });
  expect(table).toEqual(PARTITIONS);
});
