// What an object costs the engine in each tick: the crowds of bench/engine/crowd, less the empty one.

import { join } from "node:path";
import { buildGame, type BuiltGame } from "../../host/build/build-game";
import { PACKAGE_DIR } from "../../host/paths";
import { countNative } from "../native";
import { play } from "../projects/play";
import { INTERPRETED_TICK, NATIVE_TICK } from "../report/references";
import { amount, type Row } from "../report/row";
import { mean } from "../statistics";

const SETTLING_TICKS: number = 60;
const TICKS: number = SETTLING_TICKS + 600;
const COUNTED = { unit: "wasm", method: "counted" } as const;

export async function engineRows(): Promise<Row[]> {
  const game = await buildGame(join(PACKAGE_DIR, "bench/engine/crowd"));
  const empty = await perTick(game, "moving-0");
  const perObject = async (kind: string, count: number): Promise<number> =>
    ((await perTick(game, `${kind}-${count}`)) - empty) / count;

  const rows: Row[] = [];
  for (const count of [50, 150, 500]) {
    const [all, undrawn] = [await perObject("moving", count), await perObject("hidden", count)];
    const limit = amount((INTERPRETED_TICK - empty) / count);
    const what = `${count} objects, each`;
    rows.push(
      { what: `${what}: moving and colliding`, figure: undrawn, ...COUNTED, atMost: 400 },
      { what: `${what}: drawing`, figure: all - undrawn, ...COUNTED },
      { what: `${what}: together`, figure: all, ...COUNTED, atMost: 400, limit },
    );
  }
  const asleep = { ...COUNTED, atMost: 20 };
  return [
    ...rows,
    { what: "500 asleep, each: not drawn", figure: await perObject("unseen", 500), ...asleep },
    { what: "500 asleep, each: 50 on screen", figure: await perObject("asleep", 500), ...asleep },
    { what: "50 asleep, each: all on screen", figure: await perObject("asleep", 50), ...asleep },
    {
      what: "150 objects: a tick, interpreted",
      figure: await perTick(game, "moving-150"),
      ...{ ...COUNTED, atMost: INTERPRETED_TICK },
    },
    await nativeRow(game, 150),
    { ...(await nativeRow(game, 1500)), atMost: NATIVE_TICK },
  ];
}

async function perTick(game: BuiltGame, scene: string): Promise<number> {
  const { instructions } = await play(game, { scene, frames: TICKS });
  return mean(instructions.slice(SETTLING_TICKS));
}

async function nativeRow({ cart }: BuiltGame, count: number): Promise<Row> {
  const total = async (ticks: number): Promise<number> =>
    (await countNative(cart, { scene: `moving-${count}`, ticks })).rv32Instructions;
  const figure = ((await total(TICKS)) - (await total(SETTLING_TICKS))) / (TICKS - SETTLING_TICKS);
  const what = `${amount(count)} objects: a tick, native`;
  return { what, figure, unit: "rv32", method: "counted", limit: amount(NATIVE_TICK) };
}
