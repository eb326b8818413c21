import { describe, expect, it } from "vitest";
import { Fault } from "../../assembly/interface/faults";
import { Button } from "../../assembly/interface/game";
import type { BuiltGame } from "../../host/build/build-game";
import { readCart } from "../../host/cart/cart";
import { NO_INPUT } from "../../host/runtime/input";
import { GameMachine, type MachineOptions } from "../../host/runtime/machine";
import { buildTestGame } from "../support/games";
import { lineOf, SOURCE } from "./faulty-game";

const cart = await buildTestGame(SOURCE);
const draft = await buildTestGame(SOURCE, { workbench: true, draft: true });
const workbench = await buildTestGame(SOURCE, { workbench: true });

function start(game: BuiltGame, scene: string, options: Partial<MachineOptions> = {}) {
  const screen = { width: 320, height: 240 };
  return GameMachine.start(readCart(game.cart), { screen, scene, debug: game.debug, ...options });
}

async function faultOf(game: BuiltGame, scene: string, options: Partial<MachineOptions> = {}) {
  const machine = await start(game, scene, options);
  try {
    machine.tick();
    machine.tick();
  } catch (fault) {
    return fault;
  }
}

describe("a game that goes wrong", () => {
  it.each([
    ["while", Fault.EndlessLoop],
    ["for", Fault.EndlessLoop],
    ["do", Fault.EndlessLoop],
    ["continue", Fault.EndlessLoop],
    ["nested", Fault.EndlessLoop],
    ["branching", Fault.EndlessLoop, "function fibonacci"],
    ["recursion", Fault.TooDeep, "function down"],
    ["wide", Fault.TooDeep, "function wide"],
    ["virtual", Fault.TooDeep, "class Echo"],
    ["indirect", Fault.TooDeep],
    ["memory", Fault.OutOfMemory],
    ["huge", Fault.OutOfMemory],
    ["index", Fault.IndexOutOfRange],
    ["empty", Fault.EmptyArray],
    ["length", Fault.InvalidLength],
    ["key", Fault.KeyNotFound],
    ["null", Fault.NullValue],
    ["cast", Fault.BadCast],
    ["throw", Fault.Thrown],
    ["assert", Fault.AssertionFailed],
    ["divide", Fault.DivideByZero],
    ["overflow", Fault.IntegerOverflow],
    ["access", Fault.MemoryAccess],
    ["unreachable", Fault.Unreachable],
    ["function", Fault.BadIndirectCall],
    ["asset", Fault.MissingAsset],
  ])("by %s stops with its fault, and a draft knows the line", async (scene, fault, place?) => {
    const location = { file: "game.ts", line: lineOf(place ?? `("${scene}")`) };
    expect(await faultOf(cart, scene)).toMatchObject({ fault });
    expect(await faultOf(draft, scene)).toMatchObject({ fault, location });
  });

  it("is told what fills its memory, in figures that add up", async () => {
    const { report, heap } = await faultOf(draft, "memory");
    expect(report).toMatch(/^Out of memory\..*"memoryPages".*\nThe heap had \d+ bytes free/);
    const [free, ...used] = [...heap.matchAll(/(\d+) bytes/g)].map(([, bytes]) => Number(bytes));
    const share = used.reduce((sum, bytes) => sum + bytes, free) / (65536 - draft.debug.heapBase);
    expect(share).toBeGreaterThan(0.9);
    expect(share).toBeLessThan(1);
    expect(heap).not.toContain("other");
  });

  it("keeps its line while instructions are counted", async () => {
    const fault = await faultOf(draft, "divide", { count: "functions" });
    expect(fault.location.line).toBe(lineOf('("divide")'));
  });

  it("meets its limit at the same point, optimised or not", async () => {
    const rounds = [];
    for (const game of [draft, workbench]) {
      const machine = await start(game, "nested");
      expect(() => [machine.tick(), machine.tick()]).toThrow("Endless loop");
      rounds.push(machine.snapshot().globals.get("global:game/n"));
    }
    expect(rounds[0]).toBeTypeOf("number");
    expect(rounds[1]).toBe(rounds[0]);
  });
});

describe("a game within its limits", () => {
  it.each(["busy", "deep"])("gets new fuel and depth on each tick: %s", async (scene) => {
    const machine = await start(cart, scene);
    for (let tick = 0; tick < 5; tick++) expect(() => machine.tick()).not.toThrow();
  });

  it("logs, and has the same Math.random in every run", async () => {
    const logs = [[], []];
    for (const log of logs) {
      (await start(cart, "random", { onLog: (line) => log.push(line) })).tick();
    }
    expect(logs[0]).toEqual([expect.stringMatching(/^0\.\d+$/), "dice 1.0, 2.5"]);
    expect(logs[1]).toEqual(logs[0]);
  });
});

describe("a cart's wasm", () => {
  it("unpacks its texts and tables", async () => {
    const log = [];
    (await start(cart, "data", { onLog: (line) => log.push(line) })).tick();
    expect(log).toEqual(["Aé€😀\0z-2,127"]);
  });

  it("starts each field as declared, also in memory that was used before", async () => {
    const log = new Set();
    const machine = await start(cart, "fields", { onLog: (line) => log.add(line) });
    for (let tick = 0; tick < 1000; tick++) machine.tick();
    expect([...log]).toEqual(["0 0 -Infinity 0"]);
  });

  it("imports only from the host interface, and holds no file names or library texts", () => {
    const imports = WebAssembly.Module.imports(new WebAssembly.Module(cart.wasm));
    expect(new Set(imports.map(({ module }) => module))).toEqual(new Set(["spritelet"]));
    const text = Buffer.from(cart.wasm).toString("latin1").replaceAll("\0", "");
    expect(text).toContain("no dragons");
    expect(text).not.toMatch(/\.ts|~lib|Index out of range|Unexpected 'null'/);
  });
});

describe("a workbench build", () => {
  const pressA = { ...NO_INPUT, buttons: Button.A };

  it("rewinds, and hands its state from the draft to the optimised build and back", async () => {
    const [first, second] = [await start(draft, "counter"), await start(workbench, "counter")];
    const advance = (machine: GameMachine) => {
      for (let tick = 0; tick < 20; tick++) machine.tick(pressA);
      return machine.displayList;
    };
    const early = advance(first);
    const snapshot = first.snapshot();
    const later = advance(first);
    expect(later).not.toEqual(early);
    second.restore(snapshot);
    expect(advance(second)).toEqual(later);
    first.restore(snapshot);
    expect(advance(first)).toEqual(later);
    const latest = advance(second);
    advance(second);
    const handed = second.snapshot();
    first.restore(handed);
    expect(advance(first)).toEqual(advance(second));
    expect(first.displayList).not.toEqual(latest);
  });

  it("knows the layout of each class", () => {
    const { classes } = workbench.debug;
    const echo = Object.values(classes).find(({ name }) => name === "Echo");
    expect(classes[echo.base].fields).toEqual([
      { name: "next", offset: 0, type: "Caller", reference: true },
      { name: "small", offset: 4, type: "u8", reference: false },
    ]);
  });
});
