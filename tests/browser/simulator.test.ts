import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { afterAll, describe, expect, it } from "vitest";
import { buildGame } from "../../host/build/build-game";
import { readCart } from "../../host/cart/cart";
import { startDevServer } from "../../host/dev/server";
import { NO_INPUT } from "../../host/runtime/input";
import { GameMachine } from "../../host/runtime/machine";
import { hertz } from "../sound/support";
import { runCli } from "../support/cli";
import { temporaryDir } from "../support/games";
import { GamePage, PHONE } from "./page";
import { lineOf, RED, TITLE, writeProject } from "./project";

const dir = writeProject();
const server = await startDevServer(dir, { port: 0 });
afterAll(() => server.close());

const open = (options = {}) => GamePage.open(server.url, options);

/** Opens the page, and waits for the optimised build. */
async function openMeasured(query = "") {
  const game = await GamePage.open(server.url + query);
  await game.until(() => game.text(".gauge")).toContain("KiB");
  return game;
}

describe("playing", () => {
  it("runs 60 ticks a second on any monitor, and does not race after a stall", async () => {
    const game = await open();
    for (const rate of [30, 60, 75, 144, 240]) {
      const before = await game.tick();
      await game.frames(rate * 2, rate);
      expect((await game.tick()) - before).toBe(120);
    }
    const before = await game.tick();
    await game.frames(1, 0.1);
    expect((await game.tick()) - before).toBe(6);
  });

  it("shows titles and logs as text", async () => {
    const game = await open();
    expect(await game.text("h1")).toBe(TITLE);
    await game.until(() => game.page.title()).toBe(TITLE);
    expect(await game.log()).toBe("<b>points</b> 0");
  });

  it("scales by whole device pixels, to the chosen board's screen", async () => {
    const game = await open({ deviceScaleFactor: 1.5 });
    const picture = game.page.locator(".picture");
    expect((await picture.boundingBox())!.width * 1.5).toBe(3 * 320);
    await game.page.getByLabel("Board", { exact: true }).selectOption("esp32-2424s012");
    await game.until(() => picture.getAttribute("width")).toBe("240");
    await game.goTo(game.page.url());
    expect(await game.page.locator(".screen.round").count()).toBe(1);
    await game.click("Full screen");
    await game.until(() => game.page.locator(".stage:fullscreen").count()).toBe(1);
  });

  it("takes two players' keys and the pointer, and loses no short press", async () => {
    const game = await open();
    const { keyboard, mouse } = game.page;
    await game.click("Bodies"); // Space must not go to the switch afterwards.
    for (const key of ["Space", "ArrowLeft", "KeyD"]) await keyboard.press(key);
    const { x, y, width } = (await game.page.locator(".picture").boundingBox())!;
    await mouse.click(x + (width * 100.5) / 320, y + (width * 30.5) / 320);
    await game.frames(2);
    await keyboard.down("Enter");
    await game.frames(1);
    await game.page.evaluate(`dispatchEvent(new Event("blur"))`);
    await game.frames(1);
    expect(await game.log()).toMatch(/held 2068\nat 100,30\nheld 0\nheld 64\nheld 0$/);
  });

  it("takes two gamepads", async () => {
    const game = await open();
    await game.page.evaluate(`navigator.getGamepads = () => [
      null,
      { axes: [0.9, 0.1], buttons: [{ pressed: true }] },
      { axes: [0.1, 0.2], buttons: Array.from({ length: 16 }, (_, at) => ({ pressed: at === 14 })) },
    ]`);
    await game.frames(2);
    expect(await game.log()).toMatch(/held 1048$/);
  });

  it("fits a phone, and takes several fingers", async () => {
    const game = await open(PHONE);
    expect(await game.page.evaluate("document.documentElement.scrollWidth")).toBe(390);
    await game.touch("Right", "A");
    await game.frames(2);
    await game.touch();
    await game.frames(1);
    expect(await game.log()).toMatch(/held 24\nheld 0$/);
  });

  it("makes sound, unless muted", async () => {
    const game = await open();
    await game.click("Mute");
    await game.hold("KeyZ", 2);
    expect(await game.heard()).toEqual([]);
    await game.click("Mute");
    const press = () => game.hold("KeyZ", 1).then(() => game.heard());
    await game.until(async () => (await press()).length).toBeGreaterThan(0);
    const samples = Int16Array.from(await game.heard(), (sample) => sample * 32768);
    expect(hertz(samples.subarray(0, 700))).toBeCloseTo(440, -1);
  });

  it("keeps saves over a reload, apart from other games', until they are deleted", async () => {
    const game = await open();
    await game.page.evaluate(`localStorage["spritelet/test2/score"] = "AAAA"`);
    await game.hold("KeyX", 1);
    await game.goTo(server.url);
    expect(await game.log()).toBe("<b>points</b> 1");
    game.page.once("dialog", (dialog) => dialog.accept());
    await game.click("Delete score");
    await game.until(game.log).toMatch(/> 0$/);
    expect(await game.page.evaluate("Object.keys(localStorage)")).toHaveLength(1);
  });
});

describe("looking inside", () => {
  it("draws bodies, terrain and the regions sent", async () => {
    const game = await open();
    const marked = async () => {
      await game.frames(1);
      const colors = [game.colorAt(48, 48, ".overlay"), game.colorAt(104, 40, ".overlay")];
      return (await Promise.all(colors)).map((color) => color[3] > 0);
    };
    await game.click("Bodies");
    expect(await marked()).toEqual([true, false]);
    await game.click("Bodies");
    await game.click("Terrain");
    expect(await marked()).toEqual([false, true]);
    await game.click("Terrain");
    await game.click("Regions sent");
    expect(await marked()).toEqual([false, false]);
    await game.page.keyboard.down("KeyS");
    expect(await marked()).toEqual([true, true]);
  });

  it("inspects an object through pause, step and rewind", async () => {
    const game = await open();
    const start = await game.tick();
    await game.hold("ArrowRight", 35);
    await game.click("Pause");
    await game.page.locator(".screen").click({ position: { x: 166, y: 96 } });
    await game.frames(10);
    expect(await game.text(".inspector")).toMatch(/Box #\d+\sx\s75\s.*16×16.*steps\s35\s.*<i>box/s);
    await game.page.keyboard.down("ArrowRight");
    await game.click("Step");
    await game.page.keyboard.up("ArrowRight");
    expect(await game.text(".inspector")).toMatch(/steps\s36/);

    const log = await game.log();
    await game.page.getByLabel("Rewind").fill(`${start + 11}`);
    await game.click("Step back");
    expect(await game.text(".inspector")).toMatch(/steps\s10/);
    expect([await game.colorAt(50, 48), await game.log()]).toEqual([RED, log]);
    await game.click("Step");
    expect(await game.text(".inspector")).toMatch(/steps\s11/);
    await game.click("Play");
    await game.frames(3);
    expect(await game.page.getByLabel("Rewind").getAttribute("max")).toBe(`${start + 14}`);
  });

  it.each([
    ["KeyF", /divided a whole number by zero/, "this.churn /= first.x"],
    ["KeyG", /Endless loop/, "while (second.held"],
  ])("shows the fault of %s with its line, and steps back from it", async (key, message, code) => {
    const game = await open();
    await game.hold(key, 3);
    const card = await game.text(".failure");
    expect(card).toMatch(message);
    expect(card).toContain(`game.ts:${lineOf(code)}:`);
    expect(card).toContain(code);
    await game.click("Step back");
    await game.click("Play");
    await game.hold("ArrowRight", 20);
    expect([await game.text(".failure"), await game.colorAt(70, 48)]).toEqual(["", RED]);
  });
});

describe("the forecast", () => {
  const figure = async (game: GamePage, label: string) =>
    Number(await game.text(`.graph[aria-label="${label}"] b`));

  /** The busy tick's share of 160 MHz under the fast interpreter, counted in the cart for a board. */
  async function cartLoadPercent() {
    const cart = readCart((await buildGame(dir)).cart);
    const screen = { width: 240, height: 240 };
    const machine = await GameMachine.start(cart, { screen, count: "total" });
    for (let tick = 0; tick < 3; tick++) machine.tick({ ...NO_INPUT, buttons: 256 });
    return (machine.instructions * 34 * 60 * 100) / 160e6;
  }

  it("warns of a busy bus", async () => {
    const game = await openMeasured();
    await game.frames(90);
    expect(await game.text(".verdict")).toMatch(/^Keeps up/);
    expect(await figure(game, "Frames")).toBe(60);
    expect(await figure(game, "Game memory")).toSatisfy((size: number) => size > 8 && size < 60);
    await game.hold("KeyS", 90);
    expect(await game.text(".verdict")).toMatch(/^Drops frames.*The bus is the limit/s);
    // A whole screen of 16-bit pixels takes 30.7 ms at 40 MHz.
    const busMs = await figure(game, "Bus time");
    expect(busMs).toSatisfy((ms: number) => ms > 30.7 && ms < 33);
    expect(await figure(game, "Frames")).toBeCloseTo(1000 / busMs, -0.5);
  });

  it("warns of a busy CPU, and plays that slowly when asked", async () => {
    const game = await openMeasured("?board=esp32-2424s012");
    await game.hold("KeyW", 90);
    const verdict = await game.text(".verdict");
    expect(verdict).toMatch(/^Will not keep up.*The CPU is the limit/s);
    const speed = Number(/(\d+)%/.exec(verdict)![1]) / 100;
    expect((speed * (await figure(game, "CPU"))) / 100).toBeCloseTo(1, 0.5);
    expect((await figure(game, "CPU")) / (await cartLoadPercent())).toBeCloseTo(1, 1);
    await game.click("Play at the board's speed");
    const before = await game.tick();
    await game.hold("KeyW", 200);
    expect(((await game.tick()) - before) / 200).toBeCloseTo(speed, 1);
  });
});

describe("recording", () => {
  it("gives an input file that Chromium and `run` play to the same frameHash", async () => {
    const game = await open();
    await game.hold("KeyX", 1); // The recording starts from this save.
    await game.click("Record input");
    await game.until(game.log).toContain("Recording");
    for (const key of ["ArrowRight", "KeyX", "ArrowDown", "KeyS"]) await game.hold(key, 50);
    await game.frames(5);
    const frames = await game.tick();
    const file = join(temporaryDir(), "input.txt");
    writeFileSync(file, await game.download("Record input"));
    const run = await runCli(["run", dir, "--frames", `${frames}`, "--input", file, "--json"]);
    const { frameHash } = JSON.parse(run.stdout);

    const stored = await game.page.evaluate("JSON.stringify(localStorage)");
    await game.hold("KeyX", 1);
    const later = await game.page.evaluate("JSON.stringify(localStorage)");
    await game.page.locator("input[type=file]").setInputFiles(file);
    await game.until(() => game.frames(0).then(game.tick)).toBe(1);
    await game.frames(frames + 30);
    expect(await game.log()).toContain(`Replayed ${frames} frames, frameHash ${frameHash}`);
    expect(later).not.toBe(stored);
    expect(await game.page.evaluate("JSON.stringify(localStorage)")).toBe(later);
  });

  it("names the line of a bad input file", async () => {
    const game = await open();
    const file = { name: "bad.txt", mimeType: "text/plain", buffer: Buffer.from("0 -\n5 jump") };
    await game.page.locator("input[type=file]").setInputFiles(file);
    await game.until(() => game.frames(0).then(game.log)).toContain('bad.txt:2: "jump" is not');
  });

  it("takes screenshots and GIFs", async () => {
    const game = await open();
    const { width, data } = PNG.sync.read(await game.download("Screenshot"));
    expect([width, ...data.subarray((48 * 320 + 48) * 4).subarray(0, 4)]).toEqual([320, ...RED]);
    await game.click("Record GIF");
    await game.hold("ArrowRight", 20);
    const gif = new GifReader(await game.download("Record GIF"));
    expect([gif.width, gif.height, gif.numFrames()]).toEqual([320, 240, 11]);
  });
});
