// What the engine's features add to a tick, on a small input and on one ten times its size.

import { Button, NO_POINTER } from "../../assembly/interface/game";
import type { BuiltGame } from "../../host/build/build-game";
import { buildFeaturesGame } from "../projects/features-game";
import { play } from "../projects/play";
import { INTERPRETED_TICK } from "../report/references";
import { amount, type Row } from "../report/row";
import { mean } from "../statistics";

/** The button that uses each feature, and what it works on in the small and in the large world. */
const FEATURES: [name: string, button: Button, small: string, large: string][] = [
  ["Wrapped text", Button.Up, "100 characters", "1,000 characters"],
  ["Turned sprites", Button.Down, "10", "100"],
  ["Particles", Button.Left, "9", "90"],
  ["Finding a path", Button.Right, "4 tiles away", "40 tiles away"],
  ["Level change", Button.A, "10 objects", "100 objects"],
  ["Saving a scene", Button.B, "10 objects", "100 objects"],
  ["Loading a scene", Button.Start, "10 objects", "100 objects"],
];
const FIRST_TICK: number = 10;

export async function featureRows(): Promise<Row[]> {
  const game = await buildFeaturesGame();
  const rows: Row[] = [];
  for (const [name, button, small, large] of FEATURES) {
    for (const [scene, size] of Object.entries({ small, large })) {
      rows.push({
        what: `${name}: ${size}`,
        figure: (await perTick(game, scene, button)) - (await perTick(game, scene, 0)),
        ...{ unit: "wasm", method: "counted", limit: amount(INTERPRETED_TICK) },
      });
    }
  }
  return rows;
}

/** Loading needs a save, so one is made first. */
async function perTick(game: BuiltGame, scene: string, held: number): Promise<number> {
  const inputs = [
    { tick: 1, buttons: held === Button.Start ? Button.B : 0, pointer: NO_POINTER },
    { tick: FIRST_TICK, buttons: held, pointer: NO_POINTER },
  ];
  const { instructions } = await play(game, { scene, inputs, frames: FIRST_TICK + 60 });
  return mean(instructions.slice(FIRST_TICK));
}
