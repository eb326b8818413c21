// The engine copies runs of fields into a save, so moving a field would silently change the format.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { loadBoard } from "../../host/boards/board";
import { buildGame } from "../../host/build/build-game";
import { runOnNode } from "../../host/run/run-node";
import { FrameHash } from "../../host/runtime/frame-hash";
import { parseInputFile } from "../../host/runtime/input-file";
import { SaveStore } from "../../host/runtime/save-store";
import { temporaryDir } from "../support/games";

const SAVE_TICK = 10;
const FRAMES = 40;
const read = (name: string) => readFileSync(join(import.meta.dirname, name), "utf8");
const { cart } = await buildGame(join(import.meta.dirname, "game"), { draft: true });
const board = await loadBoard("cyd");
const { scene, saves } = parseInputFile(read("format-1.input"), "format-1.input");

/** Plays the game, and gives its log and the hash of each frame. */
async function play(
  frames: number,
  start: { scene?: string; saves?: SaveStore; cart?: Uint8Array },
) {
  const log: string[] = [];
  const pictures: string[] = [];
  const onFrame = (pixels: Uint16Array) => {
    const hash = new FrameHash();
    hash.add(pixels);
    pictures.push(hash.toString());
  };
  await runOnNode({ cart, board, frames, ...start, onFrame, onLog: (line) => log.push(line) });
  return { log, pictures };
}

describe("saves of format 1", () => {
  it("load with the values that they were written with", async () => {
    const { log } = await play(FRAMES, { scene, saves: new SaveStore(saves) });
    expect(log).toEqual(read("format-1.txt").trimEnd().split(/\r?\n/));
  });

  it("give each of a map's objects its own properties after another was put before it", async () => {
    const edited = join(temporaryDir(), "game");
    cpSync(join(import.meta.dirname, "game"), edited, { recursive: true });
    const settings = read("game/spritelet.json").replaceAll('"../', `"${import.meta.dirname}/`);
    const map = JSON.parse(read("game/field.tmj").replaceAll('"../', `"${import.meta.dirname}/`));
    const { objects } = map.layers.find(({ type }: { type: string }) => type === "objectgroup");
    objects.unshift({ ...objects[0], id: 99, properties: [] });
    writeFileSync(join(edited, "spritelet.json"), settings);
    writeFileSync(join(edited, "field.tmj"), JSON.stringify(map));
    const newer = await buildGame(edited, { draft: true });
    const { log } = await play(FRAMES, { scene, saves: new SaveStore(saves), cart: newer.cart });
    expect(log).toEqual(read("format-1.txt").trimEnd().split(/\r?\n/));
  });

  it("play on as the game that never stopped does", async () => {
    const loaded = await play(FRAMES, { scene, saves: new SaveStore(saves) });
    const unbroken = await play(SAVE_TICK - 1 + FRAMES, {});
    expect(new Set(loaded.pictures).size).toBe(FRAMES);
    expect(loaded.pictures).toEqual(unbroken.pictures.slice(SAVE_TICK - 1));
  });
});
