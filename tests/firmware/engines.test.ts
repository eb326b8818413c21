// Node, WAMR and native code must agree on every trap, host call and awkward memory access.

import { beforeAll, describe, expect, test } from "vitest";
import { Fault } from "../../assembly/interface/faults";
import { loadBoard } from "../../host/boards/board";
import { runOnVirtualBoard } from "../../host/firmware/run-virtual";
import { buildVirtualBoard } from "../../host/firmware/virtual-board";
import { GameFault } from "../../host/runtime/game-fault";
import { Asset } from "./support/assets";
import { call, cartOf, data, press, STRICT_ALIGNMENT, when } from "./support/carts";
import { expectedOf } from "./support/node-host";

const END = 65536;
const show = (code: string) => `(call $show ${code})`;
/** A number that no compiler can know. */
const hidden = (value: number) => `(i32.add (local.get $pointer) (i32.const ${value + 1}))`;
const bad = (name: string, ...args: number[]): Case => [
  `${call(name, ...args)} ${/Save|receive/.test(name) ? "drop" : ""}`,
  new GameFault(Fault.BadHostCall, { text: name }),
];
const outside = (code: string): Case => [code, new GameFault(Fault.MemoryAccess)];
const shifts = (code: (shift: number) => string) => [0, 1, 2, 3].map(code).join(" ");

type Case = [code: string, fault?: GameFault];

const cases: Record<string, Case> = {
  "unaligned loads": [
    shifts((shift) =>
      ["i32.load", "i32.load16_s offset=1", "i32.load16_u", "i32.load offset=7"]
        .map((load) => show(`(${load} ${hidden(100 + shift)})`))
        .join(" "),
    ),
  ],
  "unaligned stores": [
    shifts(
      (shift) => `(i64.store offset=1 ${hidden(200 + shift)} (i64.load ${hidden(101 + shift)}))
        (f64.store ${hidden(210 + shift)} (f64.load ${hidden(102 + shift)}))
        (f32.store ${hidden(220 + shift)} (f32.load ${hidden(103)}))
        (i32.store16 ${hidden(225 + shift)} (i32.const -2))
        ${[204, 212, 220, 224].map((at) => show(`(i32.load (i32.const ${at}))`)).join(" ")}`,
    ),
  ],
  "the last bytes": [
    `(i64.store ${hidden(END - 8)} (i64.const -3)) ${show(`(i32.load offset=4 ${hidden(END - 8)})`)}
    ${show(`(i32.load16_u offset=${END - 3} ${hidden(1)})`)}
    (memory.fill ${hidden(END)} (i32.const 1) (i32.const 0))`,
  ],
  "a product that a fused add would round differently": [
    show(`(i32.reinterpret_f32 (f32.add (f32.const -16785408)
      (f32.mul (f32.convert_i32_s ${hidden(4097)}) (f32.convert_i32_s ${hidden(4097)}))))`),
  ],
  "memory that nothing has written": [shifts((word) => show(`(i32.load ${hidden(400 * word)})`))],
  "growing memory": [show("(memory.grow (i32.const 1))") + show("(memory.size)")],
  "the setup record": [
    call("readSetup", 301) +
      shifts((word) => show(`(i32.load ${hidden(301 + 4 * word)})`)) +
      call("log", 301 + 62, 4),
  ],
  "reading an asset": [
    call("readAsset", Asset.Sample, 196, 301, 4) + show(`(i32.load ${hidden(301)})`),
  ],
  "text beyond ASCII": [call("log", 100, 12)],
  "no network": [call("sendDatagram", 0, 0, 9) + show(call("receiveDatagram", 1000, 996))],
  "a load across the end": outside(`(drop (i32.load ${hidden(END - 3)}))`),
  "a store past the end": outside(`(i32.store8 offset=1 ${hidden(END - 1)} (i32.const 1))`),
  "an offset that wraps": outside(show(`(i32.load offset=8 ${hidden(-4)})`)),
  "a huge offset": outside(show(`(i32.load offset=4294967292 ${hidden(8)})`)),
  "a copy past the end": outside(`(memory.copy (i32.const 0) ${hidden(END - 1)} (i32.const 2))`),
  "a fill that wraps": outside(`(memory.fill (i32.const 8) (i32.const 0) ${hidden(-4)})`),
  "division by zero": [
    show(`(i32.rem_u (i32.const 1) ${hidden(0)})`),
    new GameFault(Fault.DivideByZero),
  ],
  "division that overflows": [
    show(`(i32.div_s (i32.const -2147483648) ${hidden(-1)})`),
    new GameFault(Fault.IntegerOverflow),
  ],
  "converting NaN": [
    show("(i32.trunc_f32_s (f32.const nan))"),
    new GameFault(Fault.IntegerOverflow),
  ],
  unreachable: ["unreachable", new GameFault(Fault.Unreachable)],
  ...Object.fromEntries(
    ["a null function", "a function of another type", "a function past the table"].map(
      (name, index) => [
        name,
        [`(call_indirect ${hidden(index)})`, new GameFault(Fault.BadIndirectCall)],
      ],
    ),
  ),
  "endless recursion": [show(call("recurse", 1)), new GameFault(Fault.TooDeep)],
  "a fault of the engine's": [
    call("fail", Fault.WrongDataSize, -1, 2, 100, 12),
    new GameFault(Fault.WrongDataSize, { first: -1, second: 2, text: "héé {1} Ж 😀" }),
  ],
  "an unknown fault": [call("fail", 999, 0, 0, 0, 0), new GameFault(999 as Fault)],
  "a missing asset": [
    call("readAsset", 99, 0, 0, 1),
    new GameFault(Fault.MissingAsset, { first: 99 }),
  ],
  "reading past an asset": [
    call("readAsset", Asset.Sample, 197, 0, 4),
    new GameFault(Fault.MissingAsset, { first: Asset.Sample }),
  ],
  "a bad slot name": [
    show(call("readSave", 100, 3, 0, 0)),
    new GameFault(Fault.BadSlotName, { text: "héé" }),
  ],
  "a bad readSetup": bad("readSetup", END - 123),
  "a list that is too long": bad("present", 0, 8196),
  "a bad readAsset": bad("readAsset", 1, 0, -1, 2),
  "a bad playSound": bad("playSound", END - 15),
  "a log length that wraps": bad("log", 0, -(2 ** 31)),
  "a bad fail": bad("fail", 1, 0, 0, END, 1),
  "a bad readSave": bad("readSave", 100, 1, 1, END),
  "a bad writeSave": bad("writeSave", 100, 1, 0, -1),
  "a datagram that is too long": bad("sendDatagram", 0, 0, 1025),
  "a bad receiveDatagram": bad("receiveDatagram", END - 1023, 0),
};

const board = await loadBoard("t-display");
const numbered = Object.entries(cases).map(([name, [code, fault]], index) => {
  return { name, code, fault, buttons: index + 1 };
});
const cart = cartOf(
  numbered.map(({ buttons, code }) => when(buttons, `${code} ${call("show", 7)}`)).join("\n"),
  `${data(100, "héé {1} Ж 😀")} (table 2 2 funcref) (elem (i32.const 1) $show)
  (func $recurse (param i32) (result i32)
    (i32.div_u (call $recurse (i32.add (local.get 0) (i32.const 1))) (local.get 0)))`,
);

const native = { nativeCart: cart, flags: STRICT_ALIGNMENT };

describe.each([
  ["wamr", {}],
  ["native", native],
])("%s", (_, build) => {
  let executable: string;

  beforeAll(async () => {
    executable = await buildVirtualBoard(build);
  });

  test.each(numbered)("agrees with Node on $name", async ({ buttons, fault }) => {
    const run = { cart, board, frames: 2, inputs: press(buttons), scene: "cavé" };
    const log: string[] = [];
    const actual = await runOnVirtualBoard({ ...run, executable, onLog: (line) => log.push(line) });
    const expected = await expectedOf(run);
    expect(expected.failure).toBe(fault?.message);
    expect(actual.failure).toBe(fault?.message);
    expect(log).toEqual(expected.log);
    expect(log.length === 0).toBe(fault !== undefined);
  });
});

test("a native firmware refuses a cart with other code", async () => {
  const executable = await buildVirtualBoard(native);
  const { failure } = await runOnVirtualBoard({ executable, cart: cartOf(""), board, frames: 1 });
  expect(failure).toContain("built with --native for other code");
});

test("WAMR loads code that is larger than the game's memory", async () => {
  const large = cartOf(`${"nop ".repeat(END)} ${call("log", 0, 5)}`, data(0, "large"));
  const log: string[] = [];
  await runOnVirtualBoard({ cart: large, board, frames: 1, onLog: (line) => log.push(line) });
  expect(log).toEqual(["large"]);
});
