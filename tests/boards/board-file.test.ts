import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { listBoards, loadBoard } from "../../host/boards/board";

const folder = mkdtempSync(join(tmpdir(), "spritelet-"));
afterAll(() => rmSync(folder, { recursive: true }));

function load(settings: unknown, name = "mine.json") {
  const text = typeof settings === "string" ? settings : JSON.stringify(settings);
  writeFileSync(join(folder, name), text);
  return loadBoard(join(folder, name));
}

test("a file extends a built-in board: groups merge, lists replace, null removes", async () => {
  const base = await loadBoard("cyd-usb-c");
  const changes = { panel: { scroll: false }, buttons: [], touch: null };
  expect(await load({ extends: "cyd-usb-c", ...changes }, "My Board.json")).toEqual({
    ...base,
    id: "my-board",
    name: "My Board",
    panel: { ...base.panel, scroll: false },
    buttons: [],
    touch: undefined,
  });
});

test("a file with a byte order mark and CRLF is read", async () => {
  expect((await load('\ufeff{\r\n"extends": "cyd"\r\n}\r\n')).chip).toBe("esp32");
});

test("each board that `boards --json` prints is a board file", async () => {
  for (const board of await listBoards()) expect(await load(board)).toEqual(board);
});

test("the manual's board files load", async () => {
  const samples = [...readFileSync("docs/boards.md", "utf8").matchAll(/```json\n([^`]+)```/g)];
  expect(samples.length).toBeGreaterThan(1);
  for (const [, text] of samples) expect((await load(text)).id).toBe("mine");
});

test("touch may share the panel's bus", async () => {
  const board = await load({ extends: "cyd", touch: { sclk: 14, mosi: 13, miso: 12 } });
  expect(board.touch?.miso).toBe(12);
});

test("an unknown id gets a suggestion", async () => {
  await expect(loadBoard("odroid-g0")).rejects.toThrow(/Did you mean "odroid-go"/);
  await expect(loadBoard(join(folder, "absent.json"))).rejects.toThrow(/no such file/);
});

const ladder = { button: "up", pin: 35, lowest: 100, highest: 200 };

test.each<[object, RegExp]>([
  [{ extends: "cdy" }, /"extends".*Did you mean "cyd"/],
  [{ panel: { invers: true } }, /Did you mean "invert"/],
  [{ panel: { dc: "2" } }, /"panel.dc": this must be a number/],
  [{ panel: null }, /"panel": this is missing/],
  [{ panel: { dc: 24 } }, /"panel.dc": the ESP32 has no GPIO 24/],
  [{ panel: { dc: 6 } }, /GPIO 6 belongs to the flash chip/],
  [{ panel: { dc: 35 } }, /GPIO 35 is input-only/],
  [{ panel: { dc: 1 } }, /GPIO 1 carries the USB serial port/],
  [{ panel: { dc: 21 } }, /GPIO 21 is both "panel.dc" and "backlight.pin"/],
  [{ extends: "odroid-go", panel: { dc: 16 } }, /GPIO 16 belongs to the PSRAM/],
  [{ extends: "lilka-v2", panel: { dc: 35 } }, /GPIO 35 belongs to the PSRAM/],
  [{ extends: "lilka-v2", audio: { output: "dac" } }, /the ESP32-S3 has no DAC/],
  [{ extends: "esp32-2424s012", panel: { spiHost: 3 } }, /has no SPI3/],
  [{ extends: "esp32-2424s012", psramMegabytes: 2 }, /cannot have PSRAM/],
  [{ buttons: [{ button: "a", pin: 35 }] }, /no pull resistor.*"pull": false/],
  [{ buttons: [{ button: "fire", pin: 22 }] }, /"buttons\[0\].button": "fire" is not allowed/],
  [{ ladders: [{ ...ladder, pin: 27 }] }, /GPIO 27 is not on ADC1/],
  [{ ladders: [{ ...ladder, lowest: 300 }] }, /lowest is above highest/],
  [{ audio: { pin: 22 } }, /GPIO 22 has no DAC. Choose 25 or 26/],
  [{ audio: { output: "i2c" } }, /"audio.output".*i2s/],
  [{ touch: { sclk: 14 } }, /share both sclk and mosi/],
  [{ touch: { right: 200 } }, /same reading/],
  [{ expander: { sda: 27, scl: 22, address: 48, buttons: [] } }, /PCF8574 answers at 32 to 39/],
  [{ panel: { offsetX: 1 } }, /320×240 at offset 1,0 is outside the ILI9341's memory/],
  [{ panel: { rotation: 0 } }, /outside the ILI9341's memory, 240×320 at rotation 0/],
  [{ panel: { width: 240, height: 320 } }, /describe the screen in landscape/],
  [{ panel: { memoryLines: 480 } }, /at most 240 columns and 320 lines/],
  [{ panel: { twelveBit: true } }, /no 12-bit mode/],
  [{ panel: { registers: ["36 48"] } }, /sends command 36 itself/],
  [{ panel: { registers: ["0xC0"] } }, /hex bytes/],
  [{ panel: { registers: Array(40).fill("C0 10") } }, /room for 96 bytes/],
])("%j is refused by name", async (changes, message) => {
  const error = await load({ extends: "cyd", ...changes }).catch((error) => error);
  expect(error.name).toBe("UserError");
  expect(error.message).toMatch(/mine\.json: /);
  expect(error.message).toMatch(message);
});
