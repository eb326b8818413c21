import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { SerialCommand } from "../../../assembly/interface/serial";
import { SoundOp } from "../../../assembly/interface/sound";
import { loadBoard } from "../../../host/boards/board";
import { encodeBoard } from "../../../host/boards/encode";
import { writeList } from "../../../host/display/list-writer";
import { encodePack } from "../../../host/pack/encode-pack";
import { buildProgram, filesIn } from "../../../host/firmware/c-program";
import { VIRTUAL_DIR } from "../../../host/firmware/virtual-board";
import { command, tone } from "../../sound/support";
import { RandomWorld } from "../../renderer/random-world";
import { Asset, smallPack } from "./assets";
import { cartOfModule } from "./carts";

// Small screens keep each input quick. The first, which most targets use, is odd both ways.
const base = await loadBoard("t-display");
const boards = [
  { width: 41, height: 31 },
  { rotation: 0 },
  { scroll: false },
  { twelveBit: false },
].map((panel) =>
  encodeBoard({ ...base, panel: { ...base.panel, width: 42, height: 32, ...panel } }),
);

// These worlds have every bitmap format and every kind of command.
const world = new RandomWorld(1, 42, 32);
const worldPacks = [world, new RandomWorld(2, 42, 32)].map(({ set }) => encodePack(set));
const cart = cartOfModule("", { pack: smallPack, network: true });
const worldCart = cartOfModule("", { pack: worldPacks[0] });

function nextList() {
  world.step();
  return writeList(world.commands(), world.settings);
}

const words = (...values: number[]) => new Uint8Array(Uint16Array.from(values).buffer);
const lists = (...all: Uint8Array[]) =>
  Buffer.concat(all.flatMap((list) => [words(list.length), list]));
const sounds = (...all: Uint8Array[]) => Buffer.concat(all.flatMap((c) => [c, Buffer.of(100)]));
const hostCall = (index: number) =>
  Buffer.concat([Buffer.from("\x04a\0b\0"), Buffer.of(index), words(0, 2, 16, 100, 2)]);

/** Each target of `fuzz/targets.c`, with valid inputs to start from. */
export const SEEDS = {
  cart: [cart],
  board: boards,
  pack: [smallPack, ...worldPacks],
  list: boards.map((_, board) =>
    Buffer.concat([Buffer.of(board), lists(nextList(), nextList(), nextList())]),
  ),
  sound: [
    sounds(command(SoundOp.Music, Asset.Tune), command(SoundOp.Play, Asset.Sample), tone({})),
  ],
  calls: Array.from({ length: 10 }, (_, index) => hostCall(index)),
  serial: [Buffer.of(1, SerialCommand.Record, 2, SerialCommand.KeyDown, SerialCommand.KeyUp)],
};

export type Target = keyof typeof SEEDS;

export async function buildFuzzer() {
  return buildProgram({
    compiler: "clang",
    flags: [
      ...["-O1", "-gline-tables-only", "-DCHECK_ARENAS", "-Wno-unused-parameter"],
      ...["-fsanitize=fuzzer,address,undefined", "-fno-sanitize-recover=all"],
    ],
    sources: [
      ...(await filesIn(join(import.meta.dirname, "../fuzz"), ".c")),
      ...["controller.c", "report.c"].map((name) => join(VIRTUAL_DIR, name)),
    ],
    includeDirs: [VIRTUAL_DIR],
  });
}

/** Fuzzes one target. Its corpus, and any input that fails, are kept in `dir`. */
export async function fuzz(fuzzer: string, target: Target, runs: number, dir: string) {
  await mkdir(join(dir, target), { recursive: true });
  await writeFile(join(dir, "boards.bin"), Buffer.concat(boards));
  await writeFile(join(dir, "cart.bin"), target === "list" ? worldCart : cart);
  for (const [index, seed] of SEEDS[target].entries()) {
    await writeFile(join(dir, target, `seed-${index}`), seed);
  }
  const longest = Math.max(...SEEDS[target].map((seed) => seed.length));
  const args = [
    target,
    "-seed=1",
    `-runs=${runs}`,
    `-max_len=${longest + 200}`,
    "-timeout=20",
    "-print_funcs=0",
  ];
  const env = {
    ...process.env,
    FUZZ_TARGET: target,
    FUZZ_BOARDS: "boards.bin",
    FUZZ_CART: "cart.bin",
  };
  const child = spawn(fuzzer, args, { cwd: dir, env, stdio: ["ignore", "ignore", "pipe"] });
  const [log, [code]] = await Promise.all([text(child.stderr), once(child, "close")]);
  return {
    passed: code === 0,
    log: log.replace(/###### Recommended[^]*End of recommended.*/, "").slice(-4000),
  };
}
