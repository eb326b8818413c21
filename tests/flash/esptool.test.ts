// Espressif's own client keeps the simulated loader, and the sample images, honest.

import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, expect, test } from "vitest";
import { APP_OFFSET, CART_OFFSET } from "../../assembly/interface/flash";
import { loadBoard } from "../../host/boards/board";
import { CHIPS, type ChipId } from "../../host/boards/chips";
import { readFirmware } from "../../host/flash/firmware-file";
import { flashBoard } from "../../host/flash/flasher";
import { plugIn } from "./support/pseudo-terminal";
import { noise, sampleCart, sampleFirmware } from "./support/samples";
import { SimulatedBoard } from "./support/simulated-board";

const folder = mkdtempSync(join(tmpdir(), "spritelet-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function esptool(...args: string[]): Promise<string> {
  return (await promisify(execFile)("esptool", args, { cwd: folder })).stdout;
}

async function esptoolOn(device: SimulatedBoard, ...args: string[]): Promise<string> {
  const { path } = await plugIn(device);
  return esptool("--port", path, "--before", "no-reset", "--after", "no-reset-stub", ...args);
}

test.each<[ChipId, string[]]>([
  ["esp32", ["--no-stub"]],
  ["esp32s3", []],
  ["esp32c3", ["--no-stub"]],
  ["esp32c6", []],
])("esptool identifies and writes a simulated %s %s", async (chip, options) => {
  const device = new SimulatedBoard(chip);
  const data = noise(40000, chip);
  writeFileSync(join(folder, "data.bin"), data);
  const log = await esptoolOn(
    device,
    ...options,
    "write-flash",
    "-fs",
    "detect",
    "0x20000",
    "data.bin",
  );
  expect(log).toContain(`Connected to ${CHIPS[chip].name} on`);
  expect(log).toContain("flash size: 4MB");
  expect(log).toContain("Hash of data verified");
  expect(device.flash.bytes.subarray(0x20000, 0x20000 + data.length).equals(data)).toBe(true);
});

test("esptool reads back the cart that the flasher wrote, and accepts its app", async () => {
  const board = await loadBoard("cyd");
  const cart = sampleCart("one");
  const firmware = readFirmware(sampleFirmware("esp32"), board, "sample");
  const device = new SimulatedBoard("esp32");
  await flashBoard(device, { board, cart, firmware });

  await esptoolOn(device, "read-flash", String(CART_OFFSET), String(cart.length), "cart.bin");
  expect(readFileSync(join(folder, "cart.bin")).equals(cart)).toBe(true);

  const app = device.flash.bytes.subarray(APP_OFFSET, APP_OFFSET + firmware.app.length);
  writeFileSync(join(folder, "app.bin"), app);
  const report = await esptool("image-info", "app.bin");
  expect(report).toMatch(/Checksum: \w+ \(valid\)\s+Validation hash: \w+ \(valid\)/);
  expect(report).toMatch(/Project name: spritelet\s+App version: [\d.]+-fast/);
});
