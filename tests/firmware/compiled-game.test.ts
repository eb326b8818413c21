// A game from the real compiler, with its guards, goes wrong in the same words on every host.

import { beforeAll, describe, expect, test } from "vitest";
import { loadBoard } from "../../host/boards/board";
import { runOnVirtualBoard } from "../../host/firmware/run-virtual";
import { buildVirtualBoard } from "../../host/firmware/virtual-board";
import { SOURCE } from "../host/faulty-game";
import { buildTestGame } from "../support/games";
import { STRICT_ALIGNMENT } from "./support/carts";
import { expectedOf } from "./support/node-host";

const { cart } = await buildTestGame(SOURCE);
const board = await loadBoard("t-display");
const scenes = [...SOURCE.matchAll(/addScene<\w+>\("(\w+)"\)/g)].map(([, scene]) => scene);

describe.each([
  ["wamr", {}],
  ["native", { nativeCart: cart, flags: STRICT_ALIGNMENT }],
])("%s", (_, build) => {
  let executable: string;

  beforeAll(async () => {
    executable = await buildVirtualBoard(build);
  });

  test.each([...scenes, "no-such-scene"])("agrees with Node in the scene %s", async (scene) => {
    const run = { cart, board, scene, frames: 3 };
    const log: string[] = [];
    const actual = await runOnVirtualBoard({ ...run, executable, onLog: (line) => log.push(line) });
    const expected = await expectedOf(run);
    expect(actual.failure ?? actual.frameHash).toBe(expected.failure ?? expected.frameHash);
    // On the serial line, control characters become spaces.
    expect(log).toEqual(expected.log.map((line) => line.replace(/\p{Cc}/gu, " ")));
  });
});
