import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Button, PLAYER_BUTTON_BITS } from "../../assembly/interface/game";
import { loadBoard } from "../../host/boards/board";
import { toRgb565 } from "../../host/display/color";
import { PACKAGE_DIR } from "../../host/paths";
import { runOnNode } from "../../host/run/run-node";
import { NO_INPUT } from "../../host/runtime/input";
import { buildTestGame } from "../support/games";

const WIDTH = 320;
const read = (path: string) => readFileSync(join(PACKAGE_DIR, path));
const page = read("docs/first-game.md").toString();
const [movingSprite, pong] = [...page.matchAll(/^```ts\n(.*?)\n```/gms)].map((match) => match[1]);

/** Builds a sample with a new project's chick, and returns a way to play it to a frame. */
async function build(source: string) {
  const { chick } = JSON.parse(read("host/template/spritelet.json").toString()).sprites;
  const files = { [chick.file]: read(`host/template/${chick.file}`) };
  const settings = { sprites: { chick } };
  const { cart } = await buildTestGame(source, { draft: true, settings, files });
  const board = await loadBoard("cyd");
  return async (frames: number, buttons = 0) =>
    (await runOnNode({ cart, board, frames, inputs: [{ ...NO_INPUT, tick: 0, buttons }] })).pixels;
}

describe("the samples in docs/first-game.md", () => {
  it("move a sprite in at most 15 lines", async () => {
    expect(movingSprite.split("\n").length).toBeLessThanOrEqual(15);
    const play = await build(movingSprite);
    const firstPixel = async (buttons: number) => (await play(20, buttons)).findIndex(Boolean);
    expect(await firstPixel(Button.Right)).toBe((await firstPixel(0)) + 30);
  });

  it("play Pong in at most 60 lines", async () => {
    expect(pong.split("\n").length).toBeLessThanOrEqual(60);
    const play = await build(pong);
    const white = toRgb565(255, 255, 255);
    const steered = await play(60, Button.Up | (Button.Down << PLAYER_BUTTON_BITS));
    expect(steered[9]).toBe(white);
    expect(steered[210 * WIDTH + 310]).toBe(white);

    // The left paddle has run from the serve, so only the right score changes.
    const scoreRow = (pixels: Uint16Array, x: number) =>
      pixels.slice(14 * WIDTH + x, 14 * WIDTH + x + 24);
    const later = await play(100, Button.Down);
    expect(scoreRow(later, 130)).toEqual(scoreRow(steered, 130));
    expect(scoreRow(later, 166)).not.toEqual(scoreRow(steered, 166));
  });
});
