import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { startDevServer } from "../../host/dev/server";
import { temporaryDir } from "../support/games";
import { GamePage } from "./page";
import { GREEN, lineOf, RED, SOURCE, square, writeProject } from "./project";

it("follows edits of art and code, through mistakes, keeping the state while it can", async () => {
  const dir = writeProject(join(temporaryDir(), "mon jeu é"));
  const server = await startDevServer(dir, { port: 0 });
  onTestFinished(() => server.close());
  const game = await GamePage.open(server.url);
  const edit = (from: string, to: string) =>
    writeFileSync(join(dir, "game.ts"), SOURCE.replace(from, to));
  const failure = () => game.text(".failure");
  await game.hold("ArrowRight", 30);
  await game.page.locator(".object-list button").click();

  writeFileSync(join(dir, "art/box.png"), square(GREEN));
  await game.until(() => game.colorAt(80, 48)).toEqual(GREEN);

  rmSync(join(dir, "art"), { recursive: true });
  await game.until(failure).toContain("art/box.png");
  mkdirSync(join(dir, "art"));
  writeFileSync(join(dir, "art/box.png"), square(RED));
  await game.until(() => game.colorAt(80, 48)).toEqual(RED);

  edit("this.steps++", "this.stepps++");
  await game.until(failure).toContain(`game.ts:${lineOf("this.steps++")}:`);
  expect(await failure()).toContain("stepps");

  edit("if (Input.player1.x != 0) this.steps++", "this.steps /= Input.player1.x");
  await game.until(failure).toContain("by zero");

  edit("if (Input.player1.x != 0) this.steps++", "if (this.steps < 100) this.steps += 100");
  await game.until(() => game.text(".inspector")).toMatch(/x\s70\s.*steps\s130/s);
  expect([await failure(), await game.log()]).toEqual(["", expect.stringMatching(/state kept/)]);

  edit("this.steps = data.readI32()", "this.steps = data.readU8()");
  await game.until(game.log).toMatch(/Reloaded from the start$/);
  expect([await failure(), await game.colorAt(41, 48)]).toEqual(["", RED]);
});
