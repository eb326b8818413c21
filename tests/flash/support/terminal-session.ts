import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, constants, openSync } from "node:fs";
import { expect, onTestFinished } from "vitest";
import { CLI } from "../../support/cli";
import { openPseudoTerminal } from "./pseudo-terminal";

/** `spritelet` in a terminal of its own, with a user at the keys. */
export async function startInTerminal(args: string[], env: NodeJS.ProcessEnv = process.env) {
  const terminal = await openPseudoTerminal();
  let screen = "";
  terminal.onData((bytes) => (screen += bytes));
  const tty = openSync(terminal.path, constants.O_RDWR | constants.O_NOCTTY);
  const child = spawn(process.execPath, [CLI, ...args], { env, stdio: [tty, tty, tty] });
  closeSync(tty);
  onTestFinished(() => void child.kill("SIGKILL"));
  return {
    type: terminal.write,
    screen: () => screen,
    shows: (text: string) => expect.poll(() => screen, { timeout: 60_000 }).toContain(text),
    exitCode: once(child, "exit").then(([code]) => code),
  };
}
