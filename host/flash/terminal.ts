import { createInterface } from "node:readline/promises";
import { UserError } from "../user-error";
import type { FlashProgress } from "./flasher";

const BAR_LENGTH = 24;

/** Shows a flash's progress on standard error: as a bar on a terminal, else as a line a step. */
export class ProgressDisplay {
  private readonly shown = new Set<string>();

  show({ step, done, total }: FlashProgress): void {
    if (!process.stderr.isTTY) {
      if (!this.shown.has(step)) console.error(`${step}...`);
      this.shown.add(step);
      return;
    }
    this.clear();
    if (total === 0) return void process.stderr.write(`${step}...`);
    const bar = "#".repeat(Math.round((done / total) * BAR_LENGTH)).padEnd(BAR_LENGTH, ".");
    process.stderr.write(`[${bar}] ${Math.floor((100 * done) / total)}% ${step}`);
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
  }
}

/** The Wi-Fi password, from the environment or typed unseen. As an option it would show in `ps`. */
export async function askPassword(wifiName: string): Promise<string> {
  const { SPRITELET_WIFI_PASSWORD } = process.env;
  if (SPRITELET_WIFI_PASSWORD !== undefined) return SPRITELET_WIFI_PASSWORD;
  const noPassword = new UserError(
    "No Wi-Fi password was given. Type it when asked in a terminal, or set " +
      "SPRITELET_WIFI_PASSWORD (to nothing for an open network).",
  );
  if (!process.stdin.isTTY) throw noPassword;
  // With no output, nothing is echoed.
  const prompt = createInterface({ input: process.stdin, terminal: true, historySize: 0 });
  process.stderr.write(`Password of "${wifiName}" (just Enter for an open network): `);
  try {
    return await new Promise((resolve, reject) => {
      prompt.once("line", resolve).once("close", () => reject(noPassword));
    });
  } finally {
    prompt.close();
    process.stderr.write("\n");
  }
}
