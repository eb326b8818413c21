/** How a figure came about: an exact count, a formula over exact counts, or a clock. */
export type Method = "counted" | "modelled" | "timed";

/** One line of the benchmark's table. */
export interface Row {
  what: string;
  figure: number;
  unit: string;
  method: Method;
  atMost?: number;
  atLeast?: number;
  /** What the figure should be compared with. */
  baseline?: string;
  /** What the hardware allows. */
  limit?: string;
}

/** A group of rows that can be measured alone. */
export type Part = () => Promise<Row[]>;

export const COLUMNS: string[] = [
  "Part",
  "What",
  "Figure",
  "Target",
  "Result",
  "Baseline",
  "Limit",
  "Method",
];

/** A number with its unit: whole from 100 up, and else to three digits. */
export function amount(value: number, unit: string = ""): string {
  const digits = value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  const space = unit === "×" ? "" : " ";
  return `${value.toLocaleString("en", digits)}${space}${unit}`.trim();
}

/** A row's text, in the order of `COLUMNS`. A figure that is no number misses its target. */
export function cellsOf(part: string, row: Row): string[] {
  const { what, figure, unit, method, atMost, atLeast, baseline = "", limit = "" } = row;
  const judge = (sign: string, target: number, met: boolean): string[] => [
    `${sign} ${amount(target)}`,
    met ? "met" : "MISSED",
  ];
  let verdict = ["", ""];
  if (atMost !== undefined) verdict = judge("≤", atMost, figure <= atMost);
  if (atLeast !== undefined) verdict = judge("≥", atLeast, figure >= atLeast);
  return [part, what, amount(figure, unit), ...verdict, baseline, limit, method];
}
