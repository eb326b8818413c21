import { crc32 } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  BoardButton,
  BoardFlag,
  BoardRecord,
  BoardView,
  LadderStep,
  NO_PIN,
  ViewFlag,
} from "../../assembly/interface/board";
import { Button } from "../../assembly/interface/game";
import { ScrollAxis } from "../../assembly/interface/renderer";
import { listBoards, loadBoard, type Board } from "../../host/boards/board";
import { CONTROLLER_IDS } from "../../host/boards/controllers";
import { encodeBoard } from "../../host/boards/encode";
import { screenOf } from "../../host/boards/screen";
import { clockHzOf, memoryOf, scrollOf, viewOf, type View } from "../../host/boards/view";

const cyd = await loadBoard("cyd");
const withPanel = (panel: Partial<Board["panel"]>): Board => ({
  ...cyd,
  panel: { ...cyd.panel, ...panel },
});

function summary(record: Buffer, at: number): string {
  const [width, height, x, y] = [0, 2, 4, 6].map((field) => record.readUInt16LE(at + field));
  return `${width}x${height}+${x}+${y} ${record[at + BoardView.Madctl].toString(16)}`;
}

test("the built-in boards have the MADCTL and offsets that their panels' drivers use", async () => {
  const views = (await listBoards()).map((board) => {
    const record = Buffer.from(encodeBoard(board));
    expect(record.readUInt32LE(BoardRecord.Crc)).toBe(crc32(record.subarray(0, BoardRecord.Crc)));
    const invert = record[BoardRecord.Flags] & BoardFlag.Invert ? "inverted" : "plain";
    const both = [BoardRecord.Landscape, BoardRecord.Portrait].map((at) => summary(record, at));
    return [board.id, ...both, invert].join(", ");
  });
  expect(views).toEqual([
    "breadboard, 320x240+0+0 28, 240x320+0+0 48, plain",
    "cyd, 320x240+0+0 28, 240x320+0+0 48, plain",
    "cyd-2usb, 320x240+0+0 60, 240x320+0+0 0, plain",
    "cyd-usb-c, 320x240+0+0 28, 240x320+0+0 48, inverted",
    "esp32-2424s012, 240x240+0+0 8, 240x240+0+0 8, inverted",
    "esp32-c6-lcd-1.47, 320x172+0+34 60, 172x320+34+0 0, inverted",
    "lilka-v2, 280x240+20+0 a0, 240x280+0+20 c0, inverted",
    "m5stack-core, 320x240+0+0 8, 240x320+0+0 a8, inverted",
    "odroid-go, 320x240+0+0 e8, 240x320+0+0 88, plain",
    "t-display, 240x135+40+53 60, 135x240+52+40 0, inverted",
  ]);
});

describe("on any glass, rotation and mirror", () => {
  /** Where a screen pixel lands in memory, by the datasheets' rule: exchange, then mirror. */
  function inMemory(board: Board, view: View, x: number, y: number): number[] {
    const { columns, lines } = memoryOf(board);
    const address = [x + view.offsetX, y + view.offsetY];
    const [column, line] = view.madctl & 0x20 ? address.reverse() : address;
    return [
      view.madctl & 0x40 ? columns - 1 - column : column,
      view.madctl & 0x80 ? lines - 1 - line : line,
    ];
  }

  const boards = fc
    .record({
      controller: fc.constantFrom(...CONTROLLER_IDS),
      rotation: fc.nat(3),
      mirror: fc.boolean(),
      width: fc.integer({ min: 81, max: 100 }),
      height: fc.integer({ min: 16, max: 80 }),
      offsetX: fc.nat(30),
      offsetY: fc.nat(30),
    })
    .map(withPanel);

  test("portrait is the same glass, a quarter turned", () => {
    const property = fc.property(boards, fc.nat(15), fc.nat(80), (board, x, y) => {
      const turned = inMemory(board, viewOf(board, false), y, board.panel.height - 1 - x);
      expect(inMemory(board, viewOf(board, true), x, y)).toEqual(turned);
    });
    fc.assert(property, { seed: 1 });
  });

  test("the scroll area is the memory lines behind the glass", () => {
    const property = fc.property(boards, fc.boolean(), (board, portrait) => {
      const view = viewOf(board, portrait);
      const { axis, top, reversed } = scrollOf(board, view);
      const [x, y] = axis === ScrollAxis.X ? [view.width - 1, 0] : [0, view.height - 1];
      const ends = [inMemory(board, view, 0, 0)[1], inMemory(board, view, x, y)[1]];
      expect(reversed ? ends.reverse() : ends).toEqual([top, top + x + y]);
    });
    fc.assert(property, { seed: 1 });
  });
});

test("a game's screen follows the orientation and the scroll setting", () => {
  const screen = { width: 320, height: 240, twelveBit: false, clockHz: 40e6 };
  expect(screenOf(cyd, false)).toEqual({ ...screen, scrollAxis: ScrollAxis.X });
  expect(screenOf(cyd, true)).toMatchObject({ width: 240, scrollAxis: ScrollAxis.Y });
  expect(screenOf(withPanel({ scroll: false }), false).scrollAxis).toBe(ScrollAxis.None);
});

test("the clock is one that the chip can give", () => {
  const clocks = [80, 55, 27, 26.6].map((megahertz) => clockHzOf(withPanel({ megahertz })));
  expect(clocks).toEqual([80e6, 40e6, 26666667, 26666667]);
});

test("touch turns with the picture", () => {
  const record = Buffer.from(encodeBoard(cyd));
  const touch = (at: number) => [
    record[at + BoardView.Flags] & (ViewFlag.TouchSwapped | ViewFlag.TurnsPad),
    ...[0, 2, 4, 6].map((edge) => record.readUInt16LE(at + BoardView.TouchLeft + edge)),
  ];
  expect(touch(BoardRecord.Landscape)).toEqual([ViewFlag.TouchSwapped, 200, 3700, 300, 3900]);
  expect(touch(BoardRecord.Portrait)).toEqual([ViewFlag.TurnsPad, 3900, 300, 200, 3700]);
});

test("buttons, ladders, expander and held pins reach the description", async () => {
  const board = await loadBoard("odroid-go");
  board.expander = { sda: 15, scl: 4, address: 0x21, buttons: [null, "p2.up"] };
  const record = Buffer.from(encodeBoard(board));
  const bytes = (at: number, length: number) => [...record.subarray(at, at + length)];
  expect(bytes(BoardRecord.ButtonCount, 3)).toEqual([4, 4, 2]);
  expect(bytes(BoardRecord.Buttons + 3 * BoardButton.Size, 4)).toEqual([Button.Start, 0, 39, 0]);
  const down = bytes(BoardRecord.Ladders + LadderStep.Size, 8);
  expect(down).toEqual([Button.Down, 0, 35, 0, 0x00, 0x04, 0xff, 0x0b]);
  expect(bytes(BoardRecord.ExpanderSda, 3)).toEqual([15, 4, 0x21]);
  expect(bytes(BoardRecord.ExpanderButtons, 4)).toEqual([0, 0, 0, Button.Up]);
  expect(bytes(BoardRecord.Held, 4)).toEqual([22, 1, 25, 1]);
  expect(record[BoardRecord.TouchCs]).toBe(NO_PIN);
});
