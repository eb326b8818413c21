import { spawnSync } from "node:child_process";
import { chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PACKAGE_DIR } from "../../host/paths";
import { temporaryDir } from "../support/games";

const SCRIPT = `import("./host/firmware/wamr.ts").then((m) => m.buildWamr()).catch((e) => console.log(e.message))`;

test.each([
  ["cmake", {}],
  ["cargo", { cmake: "exit 0" }],
  ["libclang", { cmake: "exit 0", cargo: "echo 'Unable to find libclang: ...' >&2; exit 101" }],
])("without %s, the message says what to install", (tool, installed) => {
  const dir = temporaryDir();
  for (const [name, script] of Object.entries(installed)) {
    writeFileSync(join(dir, name), `#!/bin/sh\n${script}\n`);
    chmodSync(join(dir, name), 0o755);
  }
  const { stdout, stderr } = spawnSync(process.execPath, ["--import", "tsx", "--eval", SCRIPT], {
    cwd: PACKAGE_DIR,
    env: { PATH: dir, SPRITELET_CACHE: dir },
  });
  expect(stdout.toString()).toContain(`needs ${tool}, which is not installed. Install`);
  // The long build is announced, once it has its first tool.
  expect(stderr.includes("Building WAMR")).toBe(tool !== "cmake");
});
