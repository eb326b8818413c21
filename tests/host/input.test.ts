import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Button, NO_POINTER } from "../../assembly/interface/game";
import { inputAt, InputLatch, NO_INPUT, pointerAt, recordInput } from "../../host/runtime/input";
import { formatInputFile, parseInputFile } from "../../host/runtime/input-file";

const clean = "0 -\n120 right+a\n130 p2.up+@10,20\n";

describe("an input file", () => {
  it("holds each line's buttons from its tick on", () => {
    const { changes } = parseInputFile(clean);
    expect(inputAt(changes, 119)).toMatchObject(NO_INPUT);
    expect(inputAt(changes, 120).buttons).toBe(Button.Right | Button.A);
    expect(inputAt(changes, 129).buttons).toBe(Button.Right | Button.A);
    expect(inputAt(changes, 9999)).toMatchObject({ buttons: 256, pointer: 10 + (20 << 16) });
  });

  it.each([
    "\ufeff" + clean.replaceAll("\n", "\r\n"),
    clean.replaceAll("\n", "\r"),
    "# intro\n\n 0\t-\n120  Right + A  # jump\n130 p2.up @10,20",
    "0 -\n120 b\n120 right+a\n130 @10,20+p2.up",
  ])("reads the same however it was typed: %j", (text) => {
    expect(parseInputFile(text)).toEqual(parseInputFile(clean));
  });

  it.each([
    ["5 jump", '"jump" is not a button'],
    ["5", "write a tick"],
    ["-5 a", "write a tick"],
    ["99999999999 a", "write a tick"],
    ["1 a", "Put the lines in order"],
    ["5 @10", "not a place on a screen"],
    ["5 @10,9000", "not a place on a screen"],
    ["save ../x AAAA", "save SLOT BASE64"],
    ["save x A", "save SLOT BASE64"],
  ])("names the line of %j", (line, cause) => {
    const parse = () => parseInputFile(`2 a\n${line}`, "in.txt");
    expect(parse).toThrow(/^in\.txt:2: /);
    expect(parse).toThrow(cause);
  });

  it("replays any recording, with its board, scene and saves", () => {
    const side = fc.integer({ min: 0, max: 479 });
    const input = fc.record({
      buttons: fc.integer({ min: 0, max: 0xffff }),
      pointer: fc.oneof(
        fc.constant(NO_POINTER),
        fc.tuple(side, side).map(([x, y]) => pointerAt(x, y)),
      ),
    });
    const replays = fc.property(
      fc.array(input),
      fc.uint8Array({ minLength: 1 }),
      (inputs, save) => {
        const saves = new Map([["slot-1", save]]);
        const recording = { board: "my boards/é.json", scene: "play", saves, changes: [] };
        inputs.forEach((held, tick) => recordInput(recording.changes, tick, held));
        const read = parseInputFile(formatInputFile(recording));
        expect(read).toEqual(recording);
        inputs.forEach((held, tick) =>
          expect(inputAt(read.changes, tick)).toMatchObject({ ...held }),
        );
      },
    );
    fc.assert(replays, { seed: 1 });
  });
});

describe("the input latch", () => {
  it("shows a tap between two ticks to exactly one", () => {
    const latch = new InputLatch();
    const tap = { buttons: Button.A, pointer: pointerAt(3, 4) };
    latch.hold(tap);
    latch.hold(NO_INPUT);
    expect([latch.take(), latch.take()]).toEqual([tap, NO_INPUT]);
  });

  it("does not lengthen a press that a tick has seen", () => {
    const latch = new InputLatch();
    const press = { buttons: Button.A, pointer: pointerAt(3, 4) };
    latch.hold(press);
    expect([latch.take(), latch.take()]).toEqual([press, press]);
    latch.hold(press);
    latch.hold(NO_INPUT);
    expect(latch.take()).toEqual(NO_INPUT);
  });
});
