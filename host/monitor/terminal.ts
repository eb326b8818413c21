import { ENTER_KEY_MODE, Keyboard, LEAVE_KEY_MODE } from "./keyboard";
import type { Monitor } from "./monitor";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Runs a monitor until Ctrl+C, with this terminal's keyboard as the board's buttons. */
export async function runInTerminal(monitor: Monitor): Promise<void> {
  const { stdin, stdout } = process;
  const stop = new AbortController();
  const keyboard = new Keyboard((command) => monitor.send(command), quit);
  function quit(): void {
    keyboard.releaseAll();
    stop.abort();
  }
  const interactive = stdin.isTTY && stdout.isTTY;
  for (const signal of STOP_SIGNALS) process.once(signal, quit);
  // Such as `head`, when it has read enough.
  stdout.on("error", quit);
  if (stdin.isTTY) {
    stdin.setRawMode(true).setEncoding("utf8");
    stdin.on("data", (text: string) => keyboard.push(text));
  }
  if (interactive) stdout.write(ENTER_KEY_MODE);
  try {
    await monitor.run(stop.signal);
  } finally {
    keyboard.releaseAll();
    if (interactive) stdout.write(LEAVE_KEY_MODE);
    if (stdin.isTTY) stdin.setRawMode(false).pause();
  }
}
