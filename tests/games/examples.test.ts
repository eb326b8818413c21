import { beforeAll, describe, expect, it } from "vitest";
import { GameStatus } from "../../assembly/interface/game";
import { loadBoard } from "../../host/boards/board";
import type { BuiltGame } from "../../host/build/build-game";
import { readCart } from "../../host/cart/cart";
import { runOnVirtualBoard } from "../../host/firmware/run-virtual";
import { runOnNode } from "../../host/run/run-node";
import { inputAt } from "../../host/runtime/input";
import {
  buildExample,
  ENDING,
  EXAMPLES,
  readPlaythrough,
  startGame,
} from "../../bench/projects/examples";
import { usedHeapBytes } from "./heap";
import { randomInput } from "../../bench/projects/random-input";

describe.each(EXAMPLES)("games/%s", (name) => {
  let game: BuiltGame;
  beforeAll(async () => void (game = await buildExample(name)));

  it("fits one page of memory and 32 KiB of code, or 44 KiB with network play", () => {
    expect(game.project.settings.memoryPages).toBe(1);
    expect(game.wasm.length).toBeLessThanOrEqual((readCart(game.cart).network ? 44 : 32) * 1024);
  });

  it("plays through to its ending with the same frames on node, wamr and native", async () => {
    const run = { cart: game.cart, board: await loadBoard("cyd"), ...readPlaythrough(name) };
    const endings: string[] = [];
    const logOf = (host: string) => (line: string) => void (line === ENDING && endings.push(host));
    const { frameHash } = await runOnNode({ ...run, onLog: logOf("node") });
    for (const engine of ["wamr", "native"] as const) {
      const result = await runOnVirtualBoard({ ...run, engine, onLog: logOf(engine) });
      expect(result.failure).toBeUndefined();
      expect(result.frameHash, engine).toBe(frameHash);
    }
    expect(endings).toEqual(["node", "wamr", "native"]);
  });

  it("keeps 99% of the play-through's ticks under 40,000 instructions", async () => {
    const { inputs, frames } = readPlaythrough(name);
    const machine = await startGame(game, "cyd", { count: "total" });
    const costs = Array.from({ length: frames }, (_, tick) => {
      machine.tick(inputAt(inputs, tick));
      return machine.instructions;
    });
    expect(Math.min(...costs)).toBeGreaterThan(0);
    expect(costs.filter((cost) => cost >= 40_000).length).toBeLessThanOrEqual(frames / 100);
  });

  it("survives 100,000 ticks of random input with no growth in memory", async () => {
    const ticks = 100_000;
    const inputs = randomInput(1, ticks);
    const machine = await startGame(game, "cyd");
    const used: number[] = [];
    for (let tick = 0; tick < ticks; tick++) {
      machine.tick(inputAt(inputs, tick));
      if (tick % 10 === 0) used.push(usedHeapBytes(machine, game.debug.heapBase));
    }
    expect(machine.tick()).toBe(GameStatus.Running);
    // Scenes and garbage come and go, so it is the floor that a leak raises. The first fifth is
    // left out, because the engine's lists grow to their working size in it.
    const floor = (from: number, to: number) =>
      Math.min(...used.slice(used.length * from, used.length * to));
    expect(floor(0.6, 1)).toBeLessThanOrEqual(floor(0.2, 0.6));
  });

  it("survives random input from all along the play-through", async () => {
    const { inputs, frames } = readPlaythrough(name);
    for (let part = 1; part <= 10; part++) {
      const machine = await startGame(game, "cyd");
      const random = randomInput(part, 1500);
      for (let tick = 0; tick < (frames * part) / 10; tick++) machine.tick(inputAt(inputs, tick));
      for (let tick = 0; tick < 1500; tick++) machine.tick(inputAt(random, tick));
      expect(machine.tick()).toBe(GameStatus.Running);
    }
  });

  it("starts in the action at scene play, on the smallest screen", async () => {
    const run = {
      cart: game.cart,
      board: await loadBoard("t-display"),
      scene: "play",
      frames: 240,
    };
    const idle = await runOnNode(run);
    const played = await runOnNode({ ...run, inputs: randomInput(2, run.frames) });
    const title = await runOnNode({ ...run, scene: undefined });
    expect(new Set([idle, played, title].map(({ frameHash }) => frameHash)).size).toBe(3);
  });
});
