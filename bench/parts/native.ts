// What `--native` gains over the interpreter, on each example's play-through.

import { countNative } from "../native";
import { buildExample, EXAMPLES, readPlaythrough } from "../projects/examples";
import { INTERPRETER_COST } from "../report/references";
import type { Row } from "../report/row";

export async function nativeRows(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const name of EXAMPLES) {
    const { inputs, frames } = readPlaythrough(name);
    const { ratio } = await countNative((await buildExample(name)).cart, { inputs, ticks: frames });
    rows.push({
      what: `${name}: for each wasm instruction`,
      ...{ figure: ratio, unit: "rv32", method: "counted", atMost: INTERPRETER_COST / 10 },
      baseline: `interpreter ${INTERPRETER_COST}`,
    });
  }
  return rows;
}
