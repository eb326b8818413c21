import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { runCli } from "../support/cli";
import { temporaryDir } from "../support/games";
import { GamePage, PHONE } from "./page";
import { RED, TITLE, writeProject } from "./project";

it("exports a page that plays from disk, with touch, sound and saves", async () => {
  const file = join(temporaryDir(), "my games", "é.html");
  const outcome = await runCli(["export", writeProject(), "-o", file]);
  expect(outcome).toMatchObject({ code: 0, stderr: "" });
  const url = pathToFileURL(file).href;
  const game = await GamePage.open(url, { ...PHONE, offline: true });
  const tap = async (label: string, frames: number) => {
    await game.touch(label);
    await game.frames(frames);
    await game.touch();
  };
  expect([await game.page.title(), await game.text("h1")]).toEqual([TITLE, TITLE]);

  await tap("Right", 30);
  expect(await game.colorAt(80, 48)).toEqual(RED);
  await game.until(() => tap("A", 2).then(async () => (await game.heard()).length)).not.toBe(0);
  await tap("B", 2);
  await game.goTo(url);
  await game.frames(2);
  expect(await game.colorAt(1, 0)).toEqual([255, 255, 255, 255]);

  await game.hold("KeyG", 2);
  expect(await game.text(".failure")).toContain("Endless loop");
  expect(await game.page.evaluate(`performance.getEntriesByType("resource")`)).toEqual([]);
});
