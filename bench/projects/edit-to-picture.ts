import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { decodePng, encodePng } from "../../host/assets/picture/png";
import { startDevServer } from "../../host/dev/server";
import { loadProject } from "../../host/project/project";
import { launchChromium } from "../../scripts/chromium";

/** Seconds from saving a file until Chromium shows the new build's first frame, for each edit. */
export interface EditTimes {
  code: number[];
  art: number[];
}

/**
 * Edits a game under `dev`: a log line in its main file, then one pixel of `picture`, a
 * PNG in its folder. Each edit waits for the optimised build of the one before, as a user's would.
 */
export async function measureEditToPicture(
  dir: string,
  picture: string,
  board: string,
  edits: number = 5,
): Promise<EditTimes> {
  const { mainFile } = await loadProject(dir);
  const source = readFileSync(mainFile, "utf8");
  const art = decodePng(readFileSync(join(dir, picture)));

  const [server, browser] = [await startDevServer(dir, { port: 0 }), await launchChromium()];
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(300_000);
    await page.goto(`${server.url}?scene=play&board=${board}`);
    const times: EditTimes = { code: [], art: [] };
    for (let edit = 1; edit <= edits; edit++) {
      const added = `import { log as logEdit } from "spritelet";\nlogEdit("edit ${edit}");\n`;
      times.code.push(await timeEdit(page, mainFile, source + added));
      art.rgba.set([edit * 8, 0, 255, 255]);
      times.art.push(await timeEdit(page, join(dir, picture), encodePng(art)));
    }
    return times;
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}

/** The page logs a reload once it has painted it. */
async function timeEdit(page: Page, file: string, content: string | Uint8Array): Promise<number> {
  await page.locator(".verdict:not(.waiting)").waitFor();
  const before = await page.evaluate(() => document.querySelector(".log")?.textContent);
  const started = Date.now();
  writeFileSync(file, content);
  const shown = await page.waitForFunction(
    (old) => document.querySelector(".log")?.textContent !== old && Date.now(),
    before,
  );
  return (Number(await shown.jsonValue()) - started) / 1000;
}
