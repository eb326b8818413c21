// A long round of fuzzing: npx tsx tests/firmware/fuzz/run.ts INPUTS_PER_TARGET [TARGET...]

import { join } from "node:path";
import { PACKAGE_DIR } from "../../../host/paths";
import { buildFuzzer, fuzz, SEEDS, type Target } from "../support/fuzzer";

const [runs, ...named] = process.argv.slice(2);
const fuzzer = await buildFuzzer();
for (const target of (named.length > 0 ? named : Object.keys(SEEDS)) as Target[]) {
  const { passed, log } = await fuzz(fuzzer, target, Number(runs), join(PACKAGE_DIR, "build/fuzz"));
  console.log(`${target}:\n${passed ? log.match(/^.*DONE.*$|^Done.*$/gm)?.join("\n") : log}`);
  if (!passed) process.exitCode = 1;
}
