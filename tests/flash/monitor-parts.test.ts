import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { adviceOn, describeLine } from "../../host/monitor/describe";
import { HOLD_MILLISECONDS, Keyboard } from "../../host/monitor/keyboard";
import { LineSplitter, parseLine } from "../../host/monitor/lines";
import { Recorder } from "../../host/monitor/recorder";
import { formatInputFile, parseInputFile } from "../../host/runtime/input-file";

describe("the keyboard", () => {
  let sent: (number | "quit")[];
  let keyboard: Keyboard;
  beforeEach(() => {
    vi.useFakeTimers();
    sent = [];
    keyboard = new Keyboard(
      (command) => sent.push(command),
      () => sent.push("quit"),
    );
  });
  afterEach(() => vi.useRealTimers());

  test("holds a key while a plain terminal repeats it", () => {
    for (const piece of ["\x1b", "[", "C", "\x1bOC", "\x1b[C"]) {
      keyboard.push(piece);
      vi.advanceTimersByTime(HOLD_MILLISECONDS - 1);
    }
    expect(sent).toEqual([0xb3]);
    vi.advanceTimersByTime(1);
    keyboard.push("Zw?\x03");
    expect(sent).toEqual([0xb3, 0xa3, 0xb4, 0xb8, "quit"]);
  });

  test("follows true releases where the terminal reports them", () => {
    keyboard.push("\x1b[?11u\x1b[A\x1b[122u\x1b[122;1:2u");
    vi.advanceTimersByTime(10_000);
    keyboard.push("\x1b[1;1:3A\x1b[99;5u");
    keyboard.releaseAll();
    expect(sent).toEqual([0xb0, 0xb4, 0xa0, "quit", 0xa4]);
  });
});

describe("lines from a board", () => {
  test("are the same however the bytes arrive", () => {
    const splitter = new LineSplitter();
    const lines = [...Buffer.from("@L héllo ♥\r\n@F oops\n")].flatMap((byte) =>
      splitter.push(Uint8Array.of(byte)),
    );
    expect(lines.map(parseLine).map(describeLine)).toEqual(["héllo ♥", "Stopped: oops"]);
  });

  test("show statistics for a tick and for a frame", () => {
    expect(describeLine(parseLine("@S 120 30 90000 600000 3072000 40960"))).toBe(
      "[tick 120] 30/60 frames, tick 1.5 ms, draw 20.0 ms, bus 100.0 KiB a frame, 40 KiB free",
    );
  });

  test.each([
    "invalid header: 0xffffffff",
    "\x1b[0;31mE (62) boot: Failed to verify partition table\x1b[0m\r",
    "E (340) boot: No bootable app partitions in the partition table",
  ])("such as %j ask for a new flash", (line) => {
    expect(adviceOn(parseLine(line))).toMatch(/Run "spritelet flash"/);
  });

  test("never steer the terminal or spoil the input file, whatever they hold", () => {
    const start = fc.constantFrom("@I ", "@V ", "@S ", "@L ", "@F ", "@H ", "@", "");
    const pieces = [
      "\x1b]0;",
      "\x9b",
      "\x07",
      " ",
      " ",
      "-1",
      "7",
      "99999",
      "9999999999",
      "A",
      "f0",
    ];
    const rest = fc.array(fc.constantFrom(...pieces), { maxLength: 6 });
    const inputs = fc.array(fc.integer({ min: -1 }), { minLength: 3, maxLength: 3 });
    const line = fc.oneof(
      fc.tuple(start, rest).map(([mark, parts]) => mark + parts.join("")),
      inputs.map(([tick, buttons, pointer]) => `@I ${tick} ${buttons % 256} ${pointer}`),
    );
    const property = fc.property(fc.array(line), (lines) => {
      const recorder = new Recorder();
      for (const parsed of ["@R", ...lines].map(parseLine)) {
        recorder.take(parsed);
        expect(describeLine(parsed) ?? "").not.toMatch(/\p{Cc}/u);
      }
      const replayed = parseInputFile(formatInputFile(recorder.recording!));
      expect(replayed.changes).toEqual(recorder.recording!.changes);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test("after a restart are not part of the recording", () => {
    const recorder = new Recorder();
    const run = ["@H cyd pong 0123abcd", "@R", "@I 5 16 -1"];
    for (const line of [...run, "@I 9 x", ...run, "@I 70 0 -1"]) recorder.take(parseLine(line));
    expect(formatInputFile(recorder.recording!)).toBe("board cyd\n5 a\n");
    expect(recorder).toMatchObject({ ended: true, damaged: true });
  });
});
