import { beforeAll, describe, expect, it } from "vitest";
import { Button } from "../../assembly/interface/game";
import { loadBoard } from "../../host/boards/board";
import type { BuiltGame } from "../../host/build/build-game";
import { runOnNode } from "../../host/run/run-node";
import { FrameHash } from "../../host/runtime/frame-hash";
import { inputAt, NO_INPUT } from "../../host/runtime/input";
import { SaveStore } from "../../host/runtime/save-store";
import { buildExample, readPlaythrough } from "../../bench/projects/examples";

const { inputs, frames } = readPlaythrough("rpg");
const recorded = Array.from({ length: frames }, (_, tick) => inputAt(inputs, tick).buttons);

/** Pause, go down to "Save game", save, resume. */
const SAVE = [Button.Start, 0, Button.Down, 0, Button.A, 0, Button.A];
const CONTINUE = [0, Button.A];
const COMPARED_TICKS = 200;

let game: BuiltGame;
beforeAll(async () => void (game = await buildExample("rpg")));

/** Plays one tick for each entry of `buttons`, and returns a hash of each frame. */
async function play(buttons: number[], saves: SaveStore): Promise<string[]> {
  const hashes: string[] = [];
  await runOnNode({
    cart: game.cart,
    board: await loadBoard("t-display"),
    frames: buttons.length,
    inputs: buttons.map((held, tick) => ({ ...NO_INPUT, tick, buttons: held })),
    saves,
    onFrame(pixels) {
      const hash = new FrameHash();
      hash.add(pixels);
      hashes.push(hash.toString());
    },
  });
  return hashes;
}

describe("saving the RPG", () => {
  // Each is the tick after a sword stroke begins, with slimes on their way or flying back.
  const strokes = inputs.filter(({ buttons }, index) => {
    const [before, after] = [inputs[index - 1], inputs[index + 1]];
    return buttons === Button.A && before?.buttons && after.tick - before.tick === 4;
  });
  const moments = {
    first: strokes[0],
    middle: strokes[strokes.length >> 1],
    last: strokes.at(-8)!,
  };

  it.each(Object.entries(moments))(
    "in the %s fight and continuing gives the same frames as never having stopped",
    async (_, { tick }) => {
      const before = recorded.slice(0, tick + 4);
      const after = recorded.slice(tick + 5, tick + 5 + COMPARED_TICKS);
      const saves = new SaveStore();
      await play([...before, ...SAVE], saves);
      expect([...saves.saves.keys()]).toEqual(["journey"]);

      const unbroken = await play([...before, 0, ...after], new SaveStore());
      const continued = await play([...CONTINUE, ...after], saves);
      expect(continued.slice(-after.length)).toEqual(unbroken.slice(-after.length));
      expect(new Set(continued).size).toBeGreaterThan(20);
    },
  );

  it("keeps a damaged save, and says so on the title screen", async () => {
    const saves = new SaveStore();
    await play([...recorded.slice(0, 100), ...SAVE], saves);
    const [intact] = await play([0], saves);
    const data = saves.saves.get("journey")!;
    data[data.length >> 1] ^= 1;
    const [damaged] = await play([0], saves);
    const [empty] = await play([0], new SaveStore());
    expect(new Set([intact, damaged, empty]).size).toBe(3);
    expect(saves.saves.get("journey")).toBe(data);
  });
});
