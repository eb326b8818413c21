import { expect, it, onTestFinished } from "vitest";
import { startDevServer } from "../../host/dev/server";
import { GamePage } from "../browser/page";
import { buildCommons, COMMONS_DIR } from "./games";

await buildCommons();

it("dev plays several players side by side, over a network that can be made worse", async () => {
  const server = await startDevServer(COMMONS_DIR, { port: 0 });
  onTestFinished(() => server.close());
  const game = await GamePage.open(server.url);
  const { page } = game;
  await page.getByRole("link", { name: "Players" }).click();
  await page.getByRole("button", { name: "Add a player" }).waitFor();
  await game.until(() => page.locator(".picture[width]").count()).toBe(2);
  await page.getByRole("button", { name: "Add a player" }).click();
  await game.until(() => page.locator(".picture[width]").count()).toBe(3);
  const pictures = () =>
    page
      .locator(".picture")
      .evaluateAll((all: HTMLCanvasElement[]) => all.map((canvas) => canvas.toDataURL()));
  const changedSince = async (before: string[]) =>
    (await pictures()).map((now, index) => now !== before[index]);

  await game.frames(60);
  await page.getByLabel("Delay").fill("300");
  const before = await pictures();
  expect(new Set(before).size).toBe(1);
  await page.getByRole("button", { name: "Take the keyboard" }).click();
  await game.hold("ArrowRight", 10);
  expect(await changedSince(before)).toEqual([false, false, true]);
  await page.getByLabel("Connected").first().uncheck();
  await game.frames(120);
  expect(await changedSince(before)).toEqual([false, true, true]);
});
