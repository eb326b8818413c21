import { beforeAll, expect, test } from "vitest";
import { temporaryDir } from "../support/games";
import { buildFuzzer, fuzz, SEEDS, type Target } from "./support/fuzzer";

const RUNS = 2000;
let fuzzer: string;

beforeAll(async () => {
  fuzzer = await buildFuzzer();
});

test.each(Object.keys(SEEDS) as Target[])("fuzzing the %s target finds nothing", async (target) => {
  const { passed, log } = await fuzz(fuzzer, target, RUNS, temporaryDir());
  expect(passed, log).toBe(true);
  expect(log).toContain(`Done ${RUNS} runs`);
});
