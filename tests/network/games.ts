import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { buildGame } from "../../host/build/build-game";
import { PACKAGE_DIR } from "../../host/paths";
import { buildTestGame } from "../support/games";

export const COMMONS_DIR = join(PACKAGE_DIR, "tests/network/game");
export const BOMBER_DIR = join(PACKAGE_DIR, "games/bomber");
const QUICK = { draft: true, workbench: true };

/** The game in ./game. */
export function buildCommons() {
  return buildGame(COMMONS_DIR, QUICK);
}

/** Bomber as it is, with one more manager, which logs the state that a round ends in. */
export function buildWitnessedBomber() {
  const files: Record<string, Buffer> = {
    "witness.ts": readFileSync(join(COMMONS_DIR, "witness.ts")),
  };
  for (const entry of readdirSync(BOMBER_DIR, { recursive: true, withFileTypes: true })) {
    const name = relative(BOMBER_DIR, join(entry.parentPath, entry.name));
    if (entry.isFile() && !/^(build|generated)\b/.test(name))
      files[name] = readFileSync(join(BOMBER_DIR, name));
  }
  const { "game.ts": main, "spritelet.json": settings, ...others } = files;
  const source = `${main}\nimport { Witness } from "./witness";\nGame.addManager(new Witness());\n`;
  // The copy lies one folder deeper than the original.
  const moved = JSON.parse(`${settings}`.replaceAll("../../", "../../../"));
  return buildTestGame(source, { ...QUICK, settings: moved, files: others });
}
