import { readFileSync } from "node:fs";
import type { BrowserContextOptions, CDPSession, Page } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "../../scripts/chromium";

export const PHONE = { viewport: { width: 390, height: 720 }, isMobile: true, hasTouch: true };
const PATIENCE = 120_000;

const browser = await launchChromium();
afterAll(() => browser.close());

/** Animation frames happen only when the test asks, and sound is noted as it is queued. */
const INSTRUMENTS = `
  let waiting = [], now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.showFrames = (count, hertz) => {
    for (let frame = 0; frame < count; frame++) {
      now += 1000 / hertz;
      for (const callback of waiting.splice(0)) callback(now);
    }
  };
  window.heard = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when) {
    heard.push([...this.buffer.getChannelData(0)]);
    start.call(this, when);
  };`;

/** A page of the simulator or an export, as a user meets it. Any error in it fails the test. */
export class GamePage {
  private devTools?: Promise<CDPSession>;

  constructor(readonly page: Page) {}

  static async open(url: string, options: BrowserContextOptions = {}) {
    const context = await browser.newContext({
      viewport: { width: 1100, height: 700 },
      ...options,
    });
    const errors: string[] = [];
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    context.setDefaultTimeout(PATIENCE);
    await context.addInitScript(INSTRUMENTS);
    const page = await context.newPage();
    page.on("pageerror", (error) => errors.push(`${error.stack}`));
    page.on("console", (line) => line.type() === "error" && errors.push(line.text()));
    const game = new GamePage(page);
    await game.goTo(url);
    return game;
  }

  async goTo(url: string) {
    await this.page.goto(url);
    await this.page.locator(".picture[width]").waitFor({ state: "attached" });
    await this.frames(1);
  }

  until<T>(read: () => Promise<T>) {
    return expect.poll(() => this.frames(0).then(read), { timeout: PATIENCE, interval: 20 });
  }

  /** Shows frames of a monitor, then brings the panels up to date. */
  frames(count: number, hertz = 60) {
    return this.page.evaluate(`showFrames(${count}, ${hertz});
      dispatchEvent(new Event("change"));
      new Promise((resolve) => setTimeout(resolve))`);
  }

  async hold(key: string, frames: number) {
    await this.page.keyboard.down(key);
    await this.frames(frames);
    await this.page.keyboard.up(key);
  }

  async click(label: string) {
    await this.page.getByLabel(label, { exact: true }).click();
    await this.frames(0);
  }

  /** Clicks, and returns the file that the page hands over. */
  async download(label: string) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.click(label)]);
    return readFileSync(await file.path());
  }

  async text(selector: string) {
    return (await this.page.locator(selector).allInnerTexts()).join("\n");
  }

  tick = async () => Number(await this.text("[data-testid=tick]"));
  log = () => this.text(".log p");

  /** The colour at a pixel of the game's screen, on the picture or the overlay. */
  colorAt(x: number, y: number, layer = ".picture") {
    return this.page.locator(layer).evaluate(
      (canvas: HTMLCanvasElement, [x, y]) => {
        const scale = canvas.width / document.querySelector("canvas")!.width;
        return [...canvas.getContext("2d")!.getImageData(x * scale, y * scale, 1, 1).data];
      },
      [x + 0.5, y + 0.5],
    );
  }

  /** The samples that the page has queued for the speaker. */
  async heard() {
    await this.frames(1);
    return (await this.page.evaluate<number[][]>("heard")).flat();
  }

  /** Puts fingers on the middle of these buttons, and lifts all others. */
  async touch(...labels: string[]) {
    const touchPoints = [];
    for (const [id, label] of labels.entries()) {
      const box = (await this.page.getByLabel(label, { exact: true }).boundingBox())!;
      touchPoints.push({ id, x: box.x + box.width / 2, y: box.y + box.height / 2 });
    }
    this.devTools ??= this.page.context().newCDPSession(this.page);
    const type = labels.length > 0 ? "touchStart" : "touchEnd";
    await (await this.devTools).send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}
