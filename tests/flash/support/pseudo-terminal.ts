import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import type { SimulatedBoard } from "./simulated-board";

/** The board's end of a serial port that other programs can open by its path. */
export interface PseudoTerminal {
  path: string;
  write(bytes: Uint8Array | string): void;
  onData(listener: (bytes: Buffer) => void): void;
  /** Like pulling the cable. */
  close(): void;
}

/** A pseudo-terminal that lasts until the test ends. */
export async function openPseudoTerminal(): Promise<PseudoTerminal> {
  const relay = spawn("python3", [fileURLToPath(new URL("pseudo-terminal.py", import.meta.url))]);
  await once(relay, "spawn");
  const close = () => void relay.kill();
  onTestFinished(close);
  relay.stdin.on("error", () => {});
  const [path] = await once(relay.stderr, "data");
  return {
    path: String(path).trim(),
    write: (bytes) => void relay.stdin.write(bytes),
    onData: (listener) => void relay.stdout.on("data", listener),
    close,
  };
}

/** Plugs a board in. A pseudo-terminal has no reset lines, so the board waits in its loader. */
export async function plugIn(board: SimulatedBoard): Promise<PseudoTerminal> {
  const terminal = await openPseudoTerminal();
  board.enterLoader();
  board.onOutput = terminal.write;
  board.onUnplug = terminal.close;
  terminal.onData((bytes) => board.receive(bytes));
  return terminal;
}
