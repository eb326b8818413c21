// The real `spritelet monitor`, fed with what the firmware core says on the virtual board.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Button, NO_POINTER } from "../../assembly/interface/game";
import { SerialCommand } from "../../assembly/interface/serial";
import { loadBoard } from "../../host/boards/board";
import { runOnVirtualBoard, type VirtualRun } from "../../host/firmware/run-virtual";
import { pointerAt } from "../../host/runtime/input";
import { runCli } from "../support/cli";
import { temporaryDir } from "../support/games";
import { openPseudoTerminal } from "./support/pseudo-terminal";
import { startInTerminal } from "./support/terminal-session";
import { buildWalker, walkerDir } from "./support/walker";

async function startMonitor(...options: string[]) {
  const port = await openPseudoTerminal();
  const received: number[] = [];
  port.onData((bytes) => received.push(...bytes));
  const user = await startInTerminal(["monitor", "--port", port.path, ...options]);
  await user.shows("Listening");
  /** Types a key, and returns what reaches the board for its press and its release. */
  const tap = async (key: string) => {
    received.length = 0;
    user.type(key);
    const keys = () => received.filter((byte) => byte !== SerialCommand.Record);
    await expect.poll(keys, { timeout: 30_000 }).toHaveLength(2);
    return keys();
  };
  return { port, user, received, tap };
}

async function boot(options: Pick<VirtualRun, "frames"> & Partial<Omit<VirtualRun, "flashImage">>) {
  const [{ cart }, board] = await Promise.all([buildWalker(), loadBoard("t-display")]);
  return runOnVirtualBoard({ cart, board, ...options });
}

test("a recording of keys, touches and saves replays to the board's own frames", async () => {
  const dir = temporaryDir();
  const file = join(dir, "bug.input");
  await boot({ frames: 1, saveDir: dir });
  const { port, user, received, tap } = await startMonitor("--record", file);
  const [down, up] = await tap("\x1b[C");
  expect(received).toContain(SerialCommand.Record);

  const onBoard = await boot({
    frames: 130,
    saveDir: dir,
    serialInput: [
      { tick: -1, bytes: [SerialCommand.Record] },
      { tick: 10, bytes: [down] },
      { tick: 40, bytes: [up] },
    ],
    inputs: [
      { tick: 30, buttons: Button.A, pointer: pointerAt(100, 60) },
      { tick: 70, buttons: Button.Left, pointer: NO_POINTER },
    ],
    onSerial: (line) => port.write(`${line}\r\n`),
  });
  await user.shows("[tick 120] 60/60 frames");
  user.type("\x03");
  await user.shows(`spritelet run --input ${file} --frames 180`);
  expect(await user.exitCode).toBe(0);
  expect(user.screen()).toMatch(/Started "test" on t-display[^]*Recording\.[^]*visit 2/);

  const replay = await runCli(["run", walkerDir(), "--input", file, "--frames", "130", "--json"]);
  expect(JSON.parse(replay.stdout).frameHash).toBe(onBoard.frameHash);
});

test("a trap is shown, and a pulled cable keeps the recording that repeats it", async () => {
  const file = join(temporaryDir(), "trap.input");
  const { port, user, tap } = await startMonitor("--record", file);
  const { failure } = await boot({
    frames: 20,
    serialInput: [
      { tick: -1, bytes: [SerialCommand.Record] },
      { tick: 5, bytes: await tap("c") },
    ],
    onSerial: (line) => port.write(`${line}\n`),
  });
  expect(failure).toMatch(/zero/);
  await user.shows(`Stopped: ${failure}`);
  port.close();
  await user.shows("The board is gone");
  expect(await user.exitCode).toBe(1);
  const replay = await runCli(["run", walkerDir(), "--input", file, "--frames", "20"]);
  expect(replay).toMatchObject({ code: 1, stderr: expect.stringMatching(/zero/) });
});

test("a boot loop gets its advice once, and no file when no game starts", async () => {
  const file = join(temporaryDir(), "none.input");
  const { port, user } = await startMonitor("--record", file);
  port.write(`${"invalid header: 0xffffffff\r\n".repeat(3)}the end\n`);
  await user.shows("| the end");
  user.type("\x03");
  await user.shows("Nothing was recorded");
  expect(user.screen().match(/Run "spritelet flash"/g)).toHaveLength(1);
  expect(existsSync(file)).toBe(false);
});

test("a recording that missed the board's greeting replaces an old file, with a warning", async () => {
  const file = join(temporaryDir(), "old.input");
  writeFileSync(file, "5 a\n");
  const { port, user } = await startMonitor("--record", file);
  port.write("@R\n");
  await user.shows("Recording.");
  user.type("\x03");
  await user.shows("a replay may differ");
  expect(readFileSync(file, "utf8")).toBe("");
});
