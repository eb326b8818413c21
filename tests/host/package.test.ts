import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { createGame } from "../../host/new/create-game";
import { PACKAGE_DIR } from "../../host/paths";
import { runProgram } from "../support/cli";
import { temporaryDir } from "../support/games";

const SPRITELET = "./node_modules/.bin/spritelet";

async function succeed(cwd: string, program: string, ...args: string[]) {
  const { code, stdout, stderr } = await runProgram(program, args, { cwd });
  expect(code, `${program} ${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

it("makes, tests, builds, runs and exports a game from the packed package", async () => {
  const dir = temporaryDir();
  const game = join(dir, "Mön jeu");
  const install = ["install", "--prefer-offline", "--no-audit", "--no-fund"];
  const packed = await succeed(dir, "npm", "pack", "--json", PACKAGE_DIR);
  const [{ filename, files }] = JSON.parse(packed);
  expect(files.map(({ path }) => path)).toEqual(
    expect.arrayContaining(["firmware/esp32/CMakeLists.txt", "firmware/core/port.h"]),
  );
  writeFileSync(join(dir, "package.json"), "{}");
  await succeed(dir, "npm", ...install, `./${filename}`);
  await succeed(dir, SPRITELET, "new", game);
  expect(readFileSync(join(game, "package.json"), "utf8")).toContain(filename);

  await succeed(game, "npm", ...install);
  expect(existsSync(join(game, "node_modules/.bin/npm"))).toBe(false);
  expect(await succeed(game, "npm", "test")).toMatch(/Pass: 4 \/ 4/);
  await succeed(game, "npm", "run", "build");
  writeFileSync(join(game, "walk.txt"), "0 left\n");
  const run = ["run", "build/mon-jeu.cart", "--frames", "20", "--json"];
  const hashOf = async (...more: string[]) =>
    JSON.parse(await succeed(game, SPRITELET, ...run, ...more)).frameHash;
  expect(await hashOf("--input", "walk.txt")).not.toBe(await hashOf());
  await succeed(game, SPRITELET, "export", "-o", "game.html");
  expect(existsSync(join(game, "game.html"))).toBe(true);
}, 600_000);

it("does not make a game over other files", async () => {
  const dir = temporaryDir();
  writeFileSync(join(dir, "game.ts"), "mine");
  await expect(createGame(dir)).rejects.toThrow("not empty");
  expect(readFileSync(join(dir, "game.ts"), "utf8")).toBe("mine");
});
