// The simulator's button in Chromium. Only `navigator.serial` is replaced, by a line to a simulated board.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test, vi } from "vitest";
import { loadBoard } from "../../host/boards/board";
import { startDevServer } from "../../host/dev/server";
import { runOnVirtualBoard } from "../../host/firmware/run-virtual";
import { runOnNode } from "../../host/run/run-node";
import { launchChromium } from "../../scripts/chromium";
import { temporaryDir } from "../support/games";
import { sampleFirmware } from "./support/samples";
import { SimulatedBoard } from "./support/simulated-board";
import { buildWalker, walkerDir } from "./support/walker";

const WEB_SERIAL = `{
  let input;
  const call = async (action, value) => {
    const output = await toBoard(action, value);
    if (output.length > 0 && port.readable) input.enqueue(Uint8Array.from(output));
  };
  const port = {
    readable: null,
    writable: null,
    getInfo: () => ({ usbVendorId: 0x1a86, usbProductId: 0x7523 }),
    setSignals: (signals) => call("setSignals", signals),
    async open(options) {
      await call("open", options);
      port.readable = new ReadableStream({ start: (controller) => void (input = controller) });
      port.writable = new WritableStream({ write: (bytes) => call("receive", [...bytes]) });
    },
    async close() {
      port.readable = port.writable = null;
      await call("close");
    },
  };
  Object.defineProperty(navigator, "serial", { value: { requestPort: async () => port } });
}`;

async function connect(page: Page, device: SimulatedBoard): Promise<void> {
  await page.exposeFunction("toBoard", async (action: "open" | "receive", value: never) => {
    const output: number[] = [];
    device.onOutput = (bytes) => output.push(...bytes);
    await device[action](value);
    return output;
  });
  await page.addInitScript(WEB_SERIAL);
}

test("the button flashes an image that the virtual board plays as Node does", async () => {
  const firmware = join(temporaryDir(), "firmware.bin");
  writeFileSync(firmware, sampleFirmware("esp32"));
  vi.stubEnv("SPRITELET_FIRMWARE", firmware);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { cart } = await buildWalker();
  const server = await startDevServer(walkerDir(), { port: 0 });
  onTestFinished(() => server.close());
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const device = new SimulatedBoard("esp32");
  await connect(page, device);
  await page.goto(server.url);
  const flash = async (board: string) => {
    await page.getByLabel("Board", { exact: true }).selectOption(board);
    await page.getByRole("button", { name: "Flash to board" }).click();
    await page.getByRole("button", { name: "Close" }).waitFor();
    return page.getByTestId("flash-status").textContent();
  };

  expect(await flash("odroid-go")).toMatch(/has 4MB of flash, but "odroid-go" has 16MB/);
  expect(device.flash.steps).toEqual([]);
  expect(await flash("t-display")).toMatch(/^Wrote and verified the firmware/);
  expect(device).toMatchObject({ isOpen: false, boots: 2 });

  const run = { frames: 30, inputs: [{ tick: 5, buttons: 8, pointer: -1 }] };
  const onBoard = await runOnVirtualBoard({ flashImage: device.flash.bytes, ...run });
  const onNode = await runOnNode({ cart, board: await loadBoard("t-display"), ...run });
  expect(onBoard.failure).toBeUndefined();
  expect(onBoard.frameHash).toBe(onNode.frameHash);
});
