// What only a real cart shows: one page of memory, the collector, and the wording of faults.
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { beforeAll, describe, expect, it } from "vitest";
import { Button, GameStatus, NO_POINTER } from "../../assembly/interface/game";
import { SoundOp, Waveform } from "../../assembly/interface/sound";
import type { BuiltGame } from "../../host/build/build-game";
import { readCart } from "../../host/cart/cart";
import { GameMachine } from "../../host/runtime/machine";
import { SaveStore } from "../../host/runtime/save-store";
import { usedHeapBytes } from "../games/heap";
import { buildTestGame } from "../support/games";

const SIDE = 1024;
const [GRASS, ROCK] = [1, 3];

/** Grass, with rocks all along the diagonal's right and one at the very last cell. */
function hugeMap() {
  const cells = new Uint32Array(SIDE * SIDE).fill(GRASS);
  for (let row = 0; row < SIDE - 3; row++) cells[row * SIDE + row + 3] = ROCK;
  cells[SIDE * SIDE - 1] = ROCK;
  const yard = JSON.parse(readFileSync(new URL("fixture/yard.tmj", import.meta.url), "utf8"));
  const size = { width: SIDE, height: SIDE };
  const data = deflateSync(cells).toString("base64");
  const layer = { ...yard.layers[0], ...size, encoding: "base64", compression: "zlib", data };
  return JSON.stringify({ ...yard, ...size, layers: [layer] });
}

let game: BuiltGame;

beforeAll(async () => {
  const read = (name: string) => readFileSync(new URL(name, import.meta.url));
  game = await buildTestGame(read("in-a-cart-game.ts").toString(), {
    settings: { maps: { huge: "huge.tmj" } },
    files: { "huge.tmj": hugeMap(), "tiles.png": read("fixture/tiles.png") },
  });
});

async function play(scene: string, ticks: number, options = {}) {
  const lines: string[] = [];
  const machine = await GameMachine.start(readCart(game.cart), {
    screen: { width: 320, height: 240 },
    scene,
    onLog: (line) => lines.push(line),
    ...options,
  });
  for (let tick = 0; tick < ticks; tick++) machine.tick();
  return { machine, lines };
}

describe("one page of memory", () => {
  it("holds a map of 1024×1024 tiles, walked from corner to corner", async () => {
    const { lines } = await play("huge", 1700);
    expect(game.project.settings.memoryPages).toBe(1);
    expect(lines).toEqual(["blocked at 16361,16360 with the camera at 16064,16144"]);
  });

  it("is not touched by a steady tick that moves, collides, queries, finds paths and draws", async () => {
    const { machine } = await play("steady", 2000);
    const used = usedHeapBytes(machine, game.debug.heapBase);
    for (let tick = 0; tick < 1000; tick++) {
      machine.tick();
      expect(usedHeapBytes(machine, game.debug.heapBase)).toBe(used);
    }
  });

  it("keeps room for a burst of allocations when all that is free is small holes", async () => {
    const { machine } = await play("holes", 3000);
    expect(machine.tick()).toBe(GameStatus.Running);
  });

  it("outlasts a string, an object and a scene made again and again", async () => {
    const { lines } = await play("churn", 30_000);
    expect(lines.at(-1)).toBe("tick 30000");
  });
});

describe("a fault names its cause", () => {
  it.each([
    ["liar", "Liar.serialize wrote 4 bytes, but getDataSize returns 2."],
    ["greedy", "Greedy.deserialize read 5 bytes, but serialize wrote 1."],
    ["impostor", "Impostor is registered as ClassID 4, but its constructor passes ClassID 1."],
    ["stranger", "ClassID 99 has no class."],
    ["no-body", "a body of -2×8 pixels"],
    ["crowded", "Too much is drawn in one frame"],
    ["lost", 'no object named "nowhere"'],
    ["missing", 'no scene named "missing"'],
  ])("%s", async (scene, message) => {
    await expect(play(scene, 2)).rejects.toThrow(message);
  });
});

it("fires a saved timer in a run that has started none", async () => {
  const saves = new SaveStore();
  const { machine } = await play("alarm", 1, { saves });
  machine.tick({ buttons: Button.A, pointer: NO_POINTER });
  expect((await play("alarm", 70, { saves })).lines).toEqual(["rang at 62"]);
});

it("sends a tone's envelope to the mixer, and the same music only once", async () => {
  const commands: number[][] = [];
  const onSound = (command: Uint8Array) =>
    commands.push([command[0], command[1], ...new Uint16Array(command.slice(2, 14).buffer)]);
  await play("noisy", 1, { onSound });
  expect(commands).toEqual([
    [SoundOp.Tone, 127, Waveform.Noise, 880, 880, 5, 50, 50],
    [SoundOp.Music, 255, 7, 0, 0, 0, 0, 0],
    [SoundOp.Volume, 0, 0, 0, 0, 0, 0, 0],
  ]);
});
