import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { PACKAGE_DIR } from "../../host/paths";
import { COLUMNS } from "./row";

const PAGE: string = join(PACKAGE_DIR, "docs/performance.md");
const TABLE: RegExp = /^\| Part .*\n(\|.*\n)+/m;

/** Lines of cells as a Markdown table, aligned so that it also reads in a terminal. */
export function formatTable(lines: string[][]): string {
  const widths = COLUMNS.map((_, column) =>
    Math.max(...[COLUMNS, ...lines].map((cells) => cells[column].length)),
  );
  return [COLUMNS, widths.map((width) => "-".repeat(width)), ...lines]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |\n`)
    .join("");
}

/** A page with new lines in its table. Parts that have none keep theirs; `parts` gives the order. */
export function withLines(page: string, lines: string[][], parts: string[]): string {
  return page.replace(TABLE, (table) => {
    const old = table
      .split("\n")
      .map((line) => line.split("|").slice(1, -1))
      .map((cells) => cells.map((cell) => cell.trim()));
    const linesOf = (part: string): string[][] => {
      const source = lines.some(([name]) => name === part) ? lines : old;
      return source.filter(([name]) => name === part);
    };
    return formatTable(parts.flatMap(linesOf));
  });
}

/** Puts new lines into the manual's table. */
export async function writeToManual(lines: string[][], parts: string[]): Promise<void> {
  await writeFile(PAGE, withLines(await readFile(PAGE, "utf8"), lines, parts));
}
