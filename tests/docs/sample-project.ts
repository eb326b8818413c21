import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { PACKAGE_DIR } from "../../host/paths";
import { writeGame } from "../support/games";

const TEMPLATE_DIR = join(PACKAGE_DIR, "host/template");

const template = Object.fromEntries(
  readdirSync(TEMPLATE_DIR, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((file) => [relative(TEMPLATE_DIR, file), readFileSync(file)]),
);

/** The file that a sample is: the one that its first line names, or else game.ts. */
export function fileOf(source: string): string {
  return /^\/\/ (\S+\.ts)\n/.exec(source)?.[1] ?? "game.ts";
}

/** Writes a new project as a reader has it after pasting these samples in turn. Returns its folder. */
export function pasteSamples(sources: string[]): string {
  const pasted = Object.fromEntries(sources.map((source) => [fileOf(source), source]));
  const { "spritelet.json": json, "game.ts": game, ...files } = { ...template, ...pasted };
  const settings = JSON.parse(json.toString());
  // As docs/first-game.md tells the reader to.
  if (!game.includes('"./class-id"')) delete settings.maps;
  return writeGame(game.toString(), { settings, files });
}
