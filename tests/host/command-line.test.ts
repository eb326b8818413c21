import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GifReader } from "omggif";
import { describe, expect, it } from "vitest";
import { decodePng } from "../../host/assets/picture/png";
import { readCart, writeCart } from "../../host/cart/cart";
import { runGame } from "../../host/run/run-game";
import type { RunOptions } from "../../host/run/run-plan";
import { runCli } from "../support/cli";
import { buildTestGame, temporaryDir } from "../support/games";
import { lineOf, SOURCE } from "./faulty-game";

const built = await buildTestGame(SOURCE);
const game = built.project.dir;

function file(name: string, content: string | Uint8Array) {
  const path = join(temporaryDir(), name);
  writeFileSync(path, content);
  return path;
}

async function run(path: string, options: Partial<RunOptions> = {}) {
  const log = [];
  const summary = await runGame(path, { frames: 1, host: "node", ...options }, (line) =>
    log.push(line),
  );
  return { ...summary, log };
}

describe("the command line", () => {
  it("builds a cart that runs as its folder does", async () => {
    const dir = temporaryDir();
    const [cart, png, gif] = ["new/a b.cart", "out/é.png", "a.gif"].map((name) => join(dir, name));
    expect((await runCli(["build", game, "-o", cart])).stdout).toMatch(/Flash .* of .*\n.*RAM/);
    const input = file("input.txt", "board t-display\nscene counter\n5 a\n");
    const outputs = ["--screenshot", png, "--gif", gif, "--json"];
    const { stdout } = await runCli(["run", cart, "--frames", "9", "--input", input, ...outputs]);
    const { frameHash } = await run(game, { frames: 9, input });
    expect(JSON.parse(stdout)).toMatchObject({ frames: 9, frameHash, board: "t-display" });
    expect(decodePng(readFileSync(png))).toMatchObject({ width: 240, height: 135 });
    expect(new GifReader(readFileSync(gif)).numFrames()).toBe(5);
  });

  it("fails with one line that gives the place of a fault", async () => {
    const { code, stderr } = await runCli(["run", ".", "--frames", "2", "--scene", "throw"], {
      cwd: game,
    });
    expect(code).toBe(1);
    const place = `game\\.ts:${lineOf('("throw")')}:\\d+`;
    expect(stderr).toMatch(new RegExp(`^${place}: The game stopped with an error: no dragons\n$`));
  });
});

describe("run", () => {
  it("keeps saves only in a folder that it is given", async () => {
    const saveDir = temporaryDir();
    const logs = [];
    for (const options of [{}, {}, { saveDir }, { saveDir }]) {
      logs.push(...(await run(game, { scene: "saver", ...options })).log);
    }
    expect(logs).toEqual(["1", "1", "1", "2"]);
  });

  it("starts from a recording's saves, but never replaces real ones with them", async () => {
    const [input, saveDir] = [file("input.txt", "scene saver\nsave runs KQ==\n"), temporaryDir()];
    expect((await run(game, { input, saveDir })).log).toEqual(["42"]);
    await expect(run(game, { input, saveDir })).rejects.toThrow("would replace those in");
    expect([...readFileSync(join(saveDir, "test/runs.save"))]).toEqual([42]);
  });

  const changed = (change: object) =>
    file("a.cart", writeCart({ ...readCart(built.cart), ...change }));

  it.each([
    ["a cut cart", () => file("a.cart", built.cart.subarray(0, 500)), /a\.cart is damaged/],
    ["another file", () => file("a.cart", "hello"), /a\.cart is not a Spritelet cart/],
    ["a missing cart", () => "nowhere.cart", /nowhere\.cart: no such file/],
    ["a missing folder", () => "nowhere", /nowhere: no such folder/],
    [
      "damaged code",
      () => changed({ wasm: built.wasm.subarray(0, 900) }),
      /a\.cart: .*code cannot be loaded/,
    ],
    [
      "damaged assets",
      () => changed({ pack: built.pack.subarray(0, 40) }),
      /a\.cart: .*assets are damaged/,
    ],
    ["too much memory", () => changed({ memoryPages: 8 }), /a\.cart: .*does not fit .*memoryPages/],
  ])("refuses %s", async (_, path, message) => {
    await expect(run(path())).rejects.toThrow(message);
  });

  it("refuses to trace a bus that Node does not have", async () => {
    const spiTrace = join(temporaryDir(), "trace");
    await expect(run(game, { spiTrace })).rejects.toThrow("--host wamr");
    expect(existsSync(spiTrace)).toBe(false);
  });
});
