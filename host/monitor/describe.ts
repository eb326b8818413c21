import { TICKS_PER_SECOND } from "../../assembly/interface/game";
import type { BoardLine, Statistics } from "./lines";

/** What the chip's ROM and ESP-IDF's bootloader say, and what the user should do about it. */
const ADVICE: [RegExp, string][] = [
  [
    /invalid header|flash read err|checksum failed|Failed to verify partition table|No bootable app/i,
    'The board has no whole firmware: a flash may have been cut short. Run "spritelet flash".',
  ],
  [/waiting for download/, "The board waits to be flashed. Tap RESET without holding BOOT."],
  [/Brownout detector/, "The board is short of power. Use a shorter cable or another USB port."],
];

/** A line as the user sees it, if it is for the user. */
export function describeLine(line: BoardLine): string | undefined {
  switch (line.kind) {
    case "hello":
      return `Started "${line.game}" on ${line.board} (cart ${line.crc}).`;
    case "log":
      return line.text;
    case "fault":
      return `Stopped: ${line.text}`;
    case "statistics":
      return describeStatistics(line);
    case "other":
    case "garbled":
      return line.text.trim() === "" ? undefined : `| ${line.text}`;
    default:
      return undefined;
  }
}

/** What to do about a line that the firmware did not write. */
export function adviceOn(line: BoardLine): string | undefined {
  if (line.kind !== "other") return undefined;
  return ADVICE.find(([symptom]) => symptom.test(line.text))?.[1];
}

function describeStatistics(second: Statistics): string {
  const { ticks, frames, tickMicroseconds, drawMicroseconds, busBytes, freeHeap } = second;
  const each = (total: number, count: number, unit: number): string =>
    (total / Math.max(count, 1) / unit).toFixed(1);
  return [
    `[tick ${ticks}] ${frames}/${TICKS_PER_SECOND} frames`,
    `tick ${each(tickMicroseconds, TICKS_PER_SECOND, 1000)} ms`,
    `draw ${each(drawMicroseconds, frames, 1000)} ms`,
    `bus ${each(busBytes, frames, 1024)} KiB a frame`,
    `${Math.floor(freeHeap / 1024)} KiB free`,
  ].join(", ");
}
