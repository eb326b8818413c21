import { expect, it } from "vitest";
import { cellsOf, type Row } from "../../bench/report/row";
import { formatTable, withLines } from "../../bench/report/table";

const row: Row = { what: "A frame", figure: 3.14159, unit: "ms", method: "modelled" };

it.each([
  [{ atMost: 3.2 }, "met"],
  [{ atMost: 3.14 }, "MISSED"],
  [{ atLeast: 3 }, "met"],
  [{ atLeast: 4 }, "MISSED"],
  [{ atMost: 4, figure: NaN }, "MISSED"],
  [{}, ""],
])("judges a figure before it is rounded: %j", (target, verdict) => {
  expect(cellsOf("bus", { ...row, ...target })[4]).toBe(verdict);
});

it("rewrites only the measured parts of a page's table, in their usual order", () => {
  const line = (part: string, figure: number) => cellsOf(part, { ...row, figure });
  const page = (...lines: string[][]) => `# Page\n\n${formatTable(lines)}\n| Other |\n| - |\n`;
  const old = page(line("bus", 1), line("bus", 2), line("sound", 3));
  expect(withLines(old, [line("games", 5), line("bus", 4)], ["bus", "games", "sound"])).toBe(
    page(line("bus", 4), line("games", 5), line("sound", 3)),
  );
});
