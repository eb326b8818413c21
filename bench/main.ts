// `npm run bench`: measures, and prints one table.

import { Argument, program } from "commander";
import { busRows } from "./parts/bus";
import { engineRows } from "./parts/engine";
import { featureRows } from "./parts/features";
import { gameRows } from "./parts/games";
import { nativeRows } from "./parts/native";
import { networkRows } from "./parts/network";
import { rendererRows } from "./parts/renderer";
import { soundRows } from "./parts/sound";
import { toolRows } from "./parts/tools";
import { cellsOf, type Part } from "./report/row";
import { formatTable, writeToManual } from "./report/table";

const PARTS: Record<string, Part> = {
  bus: busRows,
  renderer: rendererRows,
  engine: engineRows,
  games: gameRows,
  native: nativeRows,
  network: networkRows,
  features: featureRows,
  sound: soundRows,
  tools: toolRows,
};
const names = Object.keys(PARTS);

await program
  .name("npm run bench --")
  .addArgument(new Argument("[parts...]", "what to measure; all unless given").choices(names))
  .option("--write", "also put the figures into docs/performance.md")
  .action(async (chosen: string[], { write }: { write?: boolean }) => {
    const lines: string[][] = [];
    for (const name of chosen.length > 0 ? chosen : names) {
      console.error(`Measuring ${name}…`);
      lines.push(...(await PARTS[name]()).map((row) => cellsOf(name, row)));
    }
    process.stdout.write(formatTable(lines));
    if (write) await writeToManual(lines, names);
  })
  .parseAsync();
