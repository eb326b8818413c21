// From the real command to the glass: the card is flashed, and the virtual board boots that flash.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CartHeader } from "../../assembly/interface/cart";
import { CART_OFFSET } from "../../assembly/interface/flash";
import { listBoards, loadBoard, type Board } from "../../host/boards/board";
import { runOnVirtualBoard } from "../../host/firmware/run-virtual";
import { runOnNode } from "../../host/run/run-node";
import { runCli } from "../support/cli";
import { temporaryDir } from "../support/games";
import { plugIn } from "./support/pseudo-terminal";
import { sampleFirmware } from "./support/samples";
import { SimulatedBoard } from "./support/simulated-board";

const [WHITE, RED, BLUE] = [0xffff, 0xf800, 0x001f];
const fitted = await loadBoard("t-display");

async function flashCard() {
  const firmware = join(temporaryDir(), "firmware.bin");
  writeFileSync(firmware, sampleFirmware("esp32"));
  const device = new SimulatedBoard("esp32");
  const { path } = await plugIn(device);
  const options = ["--board", fitted.id, "--port", path, "--firmware", firmware];
  expect(await runCli(["flash", "--test-card", ...options])).toMatchObject({ code: 0 });
  const flashImage = device.flash.bytes;
  const size = flashImage.readUInt32LE(CART_OFFSET + CartHeader.TotalSize);
  return { flashImage, cart: flashImage.subarray(CART_OFFSET, CART_OFFSET + size) };
}

let flashing: ReturnType<typeof flashCard> | undefined;
const card = () => (flashing ??= flashCard());

/** What the card's reader checks, in the card's order. */
async function symptomOn(board: Board, fittedPanel: Board): Promise<string> {
  const { cart } = await card();
  const { pixels, width, height } = await runOnVirtualBoard({
    cart,
    board,
    fittedPanel,
    frames: 1,
  });
  const column = (color: number) => pixels.indexOf(color) % width;
  const isWhite = (y: number) =>
    pixels.subarray(y * width, (y + 1) * width).every((p) => p === WHITE);
  if (pixels.filter((pixel) => pixel === 0).length < pixels.length / 2) return "not black";
  if (!isWhite(0) || !isWhite(height - 1)) return "edge cut";
  if (pixels.indexOf(RED) > pixels.length / 2) return "turned";
  return column(RED) > column(BLUE) ? "blue first" : "none";
}

test("the flashed image gives the frames that Node does", async () => {
  const { flashImage, cart } = await card();
  const run = { frames: 20, inputs: [{ tick: 5, buttons: 17, pointer: -1 }] };
  const onBoard = await runOnVirtualBoard({ flashImage, ...run });
  const onNode = await runOnNode({ cart, board: fitted, ...run });
  expect(onBoard.failure).toBeUndefined();
  expect(onBoard.frameHash).toBe(onNode.frameHash);
});

test("the card looks right on every built-in board", async () => {
  for (const board of await listBoards())
    expect(await symptomOn(board, board), board.id).toBe("none");
});

test.each<[Partial<Board["panel"]>, string]>([
  [{ invert: false }, "not black"],
  [{ colorOrder: "bgr" }, "blue first"],
  [{ mirror: true }, "blue first"],
  [{ rotation: 3, offsetY: 52 }, "turned"],
  [{ offsetY: 52 }, "edge cut"],
])("a board file with a wrong %j shows as: %s", async (mistake, symptom) => {
  const board = { ...fitted, panel: { ...fitted.panel, ...mistake } };
  expect(await symptomOn(board, fitted)).toBe(symptom);
});
