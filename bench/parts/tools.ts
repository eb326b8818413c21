// What users wait for, by the clock of the computer that runs this.

import { execFile } from "node:child_process";
import { loadavg } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { PACKAGE_DIR } from "../../host/paths";
import { measureEditToPicture } from "../projects/edit-to-picture";
import { writeScaledRpg } from "../projects/scaled-rpg";
import { amount, type Row } from "../report/row";
import { percentile } from "../statistics";
import { inTemporaryDir } from "../temporary-dir";

/** It has the default board's screen, and room for the large project. */
const BOARD: string = "odroid-go";
const FRAMES: number = 3000;

export async function toolRows(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [name, times] of Object.entries({ rpg: 1, "rpg × 10": 10 })) {
    rows.push(...(await inTemporaryDir((root) => projectRows(name, writeScaledRpg(root, times)))));
  }
  return rows;
}

async function projectRows(name: string, dir: string): Promise<Row[]> {
  const row = (what: string, figure: number, unit: string = "s"): Row => {
    const baseline = `at load ${amount(loadavg()[0])}`;
    return { what: `${name}: ${what}`, figure, unit, method: "timed", baseline };
  };
  const run = (frames: number): Promise<number> =>
    timeCommand("run", dir, "--input", join(dir, "playthrough.input"), "--frames", `${frames}`);
  const rows = [
    row("cold build", await timeCommand("build", dir)),
    row("build with nothing changed", await timeCommand("build", dir)),
  ];
  const start = await run(1);
  rows.push(row("run, after its start", FRAMES / ((await run(FRAMES)) - start), "frames/s"));
  const { code, art } = await measureEditToPicture(dir, "art/hero.png", BOARD);
  return [
    ...rows,
    { ...row("code edit to picture, median", percentile(code, 50)), atMost: 1.5 },
    { ...row("art edit to picture, median", percentile(art, 50)), atMost: 0.3 },
  ];
}

async function timeCommand(...args: string[]): Promise<number> {
  const started = performance.now();
  const command = join(PACKAGE_DIR, "host/cli/spritelet.js");
  await promisify(execFile)(process.execPath, [command, ...args, "--board", BOARD]);
  return (performance.now() - started) / 1000;
}
