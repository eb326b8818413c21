import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Button, PLAYER_BUTTON_BITS } from "../../assembly/interface/game";
import { loadBoard } from "../../host/boards/board";
import { buildGame } from "../../host/build/build-game";
import { toRgb565 } from "../../host/display/color";
import { PACKAGE_DIR } from "../../host/paths";
import { runOnNode } from "../../host/run/run-node";
import { NO_INPUT } from "../../host/runtime/input";
import { runProgram } from "../support/cli";
import { PAGES, samplesOf } from "./pages";
import { fileOf, pasteSamples } from "./sample-project";

const WIDTH = 320;
const EACH_BUTTON = [Button.Left, Button.A, Button.B, Button.Start, Button.Down, Button.A, 0];
const board = await loadBoard("cyd");

/** Every sample, with those of its page up to it. */
const samples = PAGES.flatMap((page) =>
  samplesOf(page).map(({ heading, source }, index, all) => ({
    title: `${page}: ${heading}`,
    file: fileOf(source),
    source,
    soFar: all.slice(0, index + 1).map((sample) => sample.source),
  })),
);
const games = samples.filter(({ file }) => file === "game.ts");
const specs = samples.filter(({ file }) => file.endsWith(".spec.ts"));
const modules = samples.filter((sample) => !games.includes(sample) && !specs.includes(sample));

const build = ({ soFar }: { soFar: string[] }) => buildGame(pasteSamples(soFar), { draft: true });

/** Plays a sample to a frame, holding each entry of `held` for ten ticks and the last to the end. */
async function play(sample: { soFar: string[] }, frames: number, ...held: number[]) {
  const inputs = held.map((buttons, index) => ({ ...NO_INPUT, tick: index * 10, buttons }));
  return (await runOnNode({ cart: (await build(sample)).cart, board, frames, inputs })).pixels;
}

describe("the manual's samples", () => {
  it.each(games)("$title builds, and plays without a fault", async (game) => {
    await expect(play(game, 120, ...EACH_BUTTON)).resolves.toBeDefined();
  });

  it.each(modules)("$file is part of the next game on its page", async (module) => {
    const { files, project } = await build(
      games.find(({ soFar }) => soFar.includes(module.source))!,
    );
    expect(files).toContain(join(project.dir, module.file));
  });

  it.each(specs)("$file passes", async ({ file, source, soFar }) => {
    const cwd = pasteSamples(soFar);
    const packages = join(cwd, "node_modules");
    rmSync(packages, { force: true });
    symlinkSync(join(PACKAGE_DIR, "node_modules"), packages);
    const { code, stdout, stderr } = await runProgram(join(packages, ".bin/asp"), [file], { cwd });
    const count = source.match(/^ +it\(/gm)!.length;
    expect(stdout + stderr).toContain(`Pass: ${count} / ${count}`);
    expect(code).toBe(0);
  });
});

describe("the first game", () => {
  const gameUnder = (heading: string) =>
    games.find(({ title }) => title === `${join("docs", "first-game.md")}: ${heading}`)!;

  it("moves a sprite in at most 15 lines", async () => {
    const game = gameUnder("A moving sprite");
    expect(game.source.split("\n").length).toBeLessThanOrEqual(15);
    const firstPixel = async (held: number) => (await play(game, 20, held)).findIndex(Boolean);
    expect(await firstPixel(Button.Right)).toBe((await firstPixel(0)) + 30);
  });

  it("plays Pong in at most 60 lines", async () => {
    const game = gameUnder("Pong");
    expect(game.source.split("\n").length).toBeLessThanOrEqual(60);
    const white = toRgb565(255, 255, 255);
    const steered = await play(game, 60, Button.Up | (Button.Down << PLAYER_BUTTON_BITS));
    expect(steered[9]).toBe(white);
    expect(steered[210 * WIDTH + 310]).toBe(white);

    // The left paddle has run from the serve, so only the right score changes.
    const scoreRow = (pixels: Uint16Array, x: number) =>
      pixels.slice(14 * WIDTH + x, 14 * WIDTH + x + 24);
    const later = await play(game, 100, Button.Down);
    expect(scoreRow(later, 130)).toEqual(scoreRow(steered, 130));
    expect(scoreRow(later, 166)).not.toEqual(scoreRow(steered, 166));
  });
});
