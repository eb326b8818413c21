// Writes each example's generated/assets.ts, which the type checker needs.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { buildAssets } from "../host/build/build-game";

for (const entry of readdirSync("games", { withFileTypes: true })) {
  if (entry.isDirectory()) await buildAssets(join("games", entry.name));
}
