import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished } from "vitest";
import type { BuiltGame } from "../../host/build/build-game";
import { CLI } from "../support/cli";
import { temporaryDir } from "../support/games";

/** A draft is too large for a board without PSRAM. */
export const ROOMY_BOARD = "odroid-go";

export function until<T>(read: () => T | Promise<T>) {
  return expect.poll(read, { timeout: 120_000, interval: 50 });
}

export function cartFile({ cart }: Pick<BuiltGame, "cart">) {
  const file = join(temporaryDir(), "my game.cart");
  writeFileSync(file, cart);
  return file;
}

/** Runs `spritelet serve` on a free port, until the test ends. */
export async function serve(game: string, ...options: string[]) {
  const child = spawn(process.execPath, [CLI, "serve", game, "--port", "0", ...options]);
  onTestFinished(() => void child.kill());
  const lines: string[] = [];
  for (const input of [child.stdout, child.stderr])
    createInterface({ input }).on("line", (line) => lines.push(line));
  const ended = once(child, "close");
  await until(() => child.exitCode !== null || /Ctrl\+C/.test(lines.join())).toBe(true);
  expect(child.exitCode, lines.join("\n")).toBe(null);
  const [, port, room] = /--join 127\.0\.0\.1:(\d+) --room (\S+)/.exec(lines.join("\n"))!;
  const address = { host: "127.0.0.1", port: Number(port) };
  return { address, room, lines, ended, url: `http://127.0.0.1:${port}/` };
}
