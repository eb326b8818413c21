// FUZZ_ROUNDS=100 npx vitest run tests/saves/fuzz runs for longer.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import seedrandom from "seedrandom";
import { expect, it } from "vitest";
import { buildGame } from "../../host/build/build-game";
import { readCart } from "../../host/cart/cart";
import { GameFault } from "../../host/runtime/game-fault";
import { parseInputFile } from "../../host/runtime/input-file";
import { GameMachine } from "../../host/runtime/machine";
import { SaveStore } from "../../host/runtime/save-store";
import { Corpus } from "../support/fuzzing";

const HEADER_BYTES = 10;
/** Above the most that loop fuel lets a tick run. */
const STALL_INSTRUCTIONS = 60_000_000;
const rounds = Array.from({ length: Number(process.env.FUZZ_ROUNDS ?? 1) }, (_, round) => round);
const game = await buildGame(join(import.meta.dirname, "game"), { draft: true, workbench: true });
const recording = readFileSync(join(import.meta.dirname, "format-1.input"), "utf8");
const { scene, saves: released } = parseInputFile(recording, "format-1.input");
const original = released.get("scene")!;

/** With a right checksum, so that the damage gets past it and reaches the parser. */
function forge(body: Uint8Array) {
  const save = Buffer.concat([original.subarray(0, HEADER_BYTES), body]);
  const step = (hash: number, byte: number) => Math.imul(hash ^ byte, 0x01000193);
  save.writeInt32LE(save.subarray(4).reduce(step, 0x811c9dc5));
  return save;
}

it.each(rounds)("2,000 forged saves stall nothing and are kept, round %i", async (round) => {
  const saves = new SaveStore(released);
  const screen = { width: 320, height: 240 };
  const options = { screen, scene, saves, count: "functions" as const };
  const machine = await GameMachine.start(readCart(game.cart), options);
  const booted = machine.snapshot();
  const corpus = new Corpus([original.subarray(HEADER_BYTES)], seedrandom(`saves ${round}`));
  let faults = 0;
  for (let count = 0; count < 2000; count++) {
    const body = corpus.next();
    const save = forge(body);
    saves.saves.set("scene", save);
    machine.restore(booted);
    let loading = true;
    try {
      for (let tick = 0; tick < 3; tick++, loading = false) {
        machine.tick();
        if (loading) expect(saves.saves.get("scene")).toBe(save);
        expect(machine.instructions, save.toString("hex")).toBeLessThan(STALL_INSTRUCTIONS);
        corpus.learn(body, machine.counts);
      }
    } catch (error) {
      // Nonsense with a right checksum may stop the game, as any wrong cart would.
      if (!(error instanceof GameFault)) throw error;
      corpus.learn(body, machine.counts);
      faults++;
    }
  }
  expect(faults).toBeGreaterThan(0);
  expect(corpus.inputs.length).toBeGreaterThan(50);
});
