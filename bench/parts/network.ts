// A four-player round of bomber.

import { measureNetwork } from "../network";
import { TICK_BUDGET } from "../report/references";
import { amount, type Row } from "../report/row";

export async function networkRows(): Promise<Row[]> {
  const { bytesPerSecond, everyObjectBytesPerSecond, clientInstructions } = await measureNetwork();
  return [
    {
      what: "Four players: to each client",
      ...{ figure: bytesPerSecond, unit: "B/s", method: "counted", atMost: 4000 },
      baseline: `every object ${amount(everyObjectBytesPerSecond)}`,
    },
    {
      what: "Four players: less than every object by",
      figure: everyObjectBytesPerSecond / bytesPerSecond,
      ...{ unit: "×", method: "counted", atLeast: 5 },
    },
    {
      what: "Four players: 99% of a client's ticks",
      ...{ figure: clientInstructions.p99, unit: "wasm", method: "counted", atMost: TICK_BUDGET },
    },
  ];
}
