import { createReadStream } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { type Board, listBoards, loadBoard } from "../../host/boards/board";
import { CONTROLLER_IDS } from "../../host/boards/controllers";
import { clockHzOf } from "../../host/boards/view";
import { BusMeter } from "../../host/display/bus";
import { readRecords, TraceKind } from "../../host/firmware/records";
import { runOnVirtualBoard } from "../../host/firmware/run-virtual";
import { buildVirtualBoard } from "../../host/firmware/virtual-board";
import { temporaryDir } from "../support/games";
import { tour } from "./support/assets";
import { slideShow } from "./support/carts";
import { expectedOf } from "./support/node-host";

const boards = await listBoards();
const cyd = await loadBoard("cyd");
const carts = [slideShow(tour), slideShow(tour, { portrait: true })];
const frames = tour.length;
const withPanel = (panel: Partial<Board["panel"]>) => ({
  ...cyd,
  panel: { ...cyd.panel, ...panel },
});
let executable: string;

beforeAll(async () => {
  executable = await buildVirtualBoard();
});

/** Each frame's bus time, and every command byte. */
async function readTrace(file: string, board: Board) {
  const seconds: number[] = [];
  const transactions: string[] = [];
  let meter = new BusMeter(clockHzOf(board));
  for await (const { kind, bytes } of readRecords(createReadStream(file))) {
    if (kind === TraceKind.EndOfFrame) {
      seconds.push(meter.seconds);
      meter = new BusMeter(clockHzOf(board));
    } else {
      meter.transaction(bytes.length);
      transactions.push((kind === TraceKind.Command ? "" : "=") + bytes.toString("hex", 0, 6));
    }
  }
  return { seconds, transactions: transactions.join(" ") };
}

async function compareWithNode(board: Board) {
  let transactions = "";
  for (const cart of carts) {
    const spiTrace = join(temporaryDir(), "trace");
    const expected = await expectedOf({ cart, board, frames });
    const actual = await runOnVirtualBoard({ executable, cart, board, frames, spiTrace });
    expect(actual.failure).toBeUndefined();
    expect(actual.frameHash).toBe(expected.frameHash);
    const scrolls = expected.stats.filter(({ scrolled }) => scrolled).length;
    expect(scrolls > 5).toBe(board.panel.scroll);
    // The trace's first frame also holds the panel's start-up.
    const trace = await readTrace(spiTrace, board);
    expect(trace.seconds.slice(1)).toEqual(expected.stats.slice(1).map((s) => s.busSeconds));
    transactions += trace.transactions;
  }
  return transactions;
}

test.each(boards)("$id shows Node's frames in Node's bus time, either way up", async (board) => {
  const transactions = await compareWithNode(board);
  expect(/ 3a =.3/.test(transactions)).toBe(board.panel.twelveBit);
});

test.each(CONTROLLER_IDS)("%s scrolls off-centre glass in every rotation", async (controller) => {
  for (const rotation of [0, 1, 2, 3]) {
    const mirror = rotation === controller.length % 4;
    const glass = { width: 100, height: 71, offsetX: 3, offsetY: 20 };
    const twelveBit = !controller.startsWith("ili");
    await compareWithNode(withPanel({ controller, rotation, mirror, twelveBit, ...glass }));
  }
});

test("a board file can turn scrolling off", async () => {
  expect(await compareWithNode(withPanel({ scroll: false }))).not.toMatch(/ 3[37] /);
});

test("the start-up ends with the board's registers and settings", async () => {
  const transactions = await compareWithNode(withPanel({ registers: ["C7 B7"] }));
  expect(transactions).toMatch(/^01 .* c7 =b7 3a =55 36 =28 20 11 13 33 =000001400000 29 /);
});

describe("on a panel other than the one described", () => {
  async function firstFrame(fitted: Partial<Board["panel"]>) {
    const run = { executable, cart: carts[0], board: cyd, frames: 1 };
    return [...(await runOnVirtualBoard({ ...run, fittedPanel: withPanel(fitted) })).pixels];
  }

  test.each([
    [{ invert: true }, (all: number[]) => all.map((color) => color ^ 0xffff)],
    [{ rotation: 3 }, (all: number[]) => all.toReversed()],
    [
      { colorOrder: "rgb" as const },
      (all: number[]) => all.map((color) => (color >> 11) | (color & 0x7e0) | ((color & 31) << 11)),
    ],
  ])("the glass shows the mistake: %o", async (fitted, change) => {
    expect((await firstFrame(fitted)).join()).toBe(change(await firstFrame({})).join());
  });

  test("a smaller controller rejects the driver", async () => {
    await expect(firstFrame({ controller: "st7735", width: 160, height: 128 })).rejects.toThrow(
      "The ST7735 model rejects scroll areas that do not add up to 162 lines",
    );
  });
});
