import { CHIPS } from "./chips";
import type { Board } from "./schema";

/** Boards as text, one to a line. */
export function boardTable(boards: Board[]): string {
  const rows = [
    ["ID", "CHIP", "PANEL", "INPUT", "SOUND", "NAME"],
    ...boards.map((board) => [
      board.id,
      CHIPS[board.chip].name,
      `${board.panel.controller.toUpperCase()} ${board.panel.width}x${board.panel.height}`,
      inputOf(board),
      board.audio?.output.toUpperCase() ?? "none",
      board.name,
    ]),
  ];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const line = (row: string[]): string => row.map((cell, at) => cell.padEnd(widths[at])).join("  ");
  return rows.map((row) => line(row).trimEnd()).join("\n");
}

function inputOf({ buttons, ladders, expander, touch }: Board): string {
  const count = buttons.length + ladders.length + (expander?.buttons.filter(Boolean).length ?? 0);
  const kinds = [touch && "touch", count > 0 && `${count} button${count > 1 ? "s" : ""}`];
  return kinds.filter(Boolean).join(", ") || "none";
}
