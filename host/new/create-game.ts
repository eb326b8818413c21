import { existsSync, statSync } from "node:fs";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import manifest from "../../package.json";
import { buildAssets } from "../build/build-game";
import { PACKAGE_DIR } from "../paths";
import { SETTINGS_FILE_NAME } from "../project/project";
import { fileError } from "../project/user-file";
import settings from "../template/spritelet.json";
import { writeOutput } from "../write-output";
import { ownSource } from "./own-source";

const TEMPLATE_DIR = join(PACKAGE_DIR, "host/template");
const MAX_ID_LENGTH = 15;
/** What a folder may hold and still count as empty. */
const HARMLESS_FILES = [".git", ".DS_Store"];

/** Makes a small playable game in a new or empty folder. */
export async function createGame(dir: string): Promise<void> {
  const present = existsSync(dir) ? await readdir(dir) : [];
  if (present.some((name) => !HARMLESS_FILES.includes(name))) {
    throw fileError(dir, "the folder is not empty. Name a new folder for the game.");
  }
  const title = basename(resolve(dir)).normalize();
  const id = idOf(title);
  await copyTemplate(dir);
  await writeJson(join(dir, SETTINGS_FILE_NAME), { ...settings, id, title });
  await writeJson(join(dir, "package.json"), packageOf(id));
  await buildAssets(dir);
}

/** Copies contents and not permissions, since the package may be read-only. */
async function copyTemplate(dir: string): Promise<void> {
  for (const name of await readdir(TEMPLATE_DIR, { recursive: true })) {
    const source = join(TEMPLATE_DIR, name);
    if (!statSync(source).isFile()) continue;
    // Npm leaves a file named .gitignore out of a package.
    await writeOutput(
      join(dir, name === "gitignore" ? ".gitignore" : name),
      await readFile(source),
    );
  }
}

function idOf(title: string): string {
  const plain = title.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const words = plain.match(/[a-z0-9]+/g) ?? [settings.id];
  return words.join("-").slice(0, MAX_ID_LENGTH);
}

function packageOf(id: string): object {
  const { assemblyscript } = manifest.dependencies;
  return {
    name: id === manifest.name ? `${id}-game` : id,
    private: true,
    type: "module",
    scripts: { start: "spritelet dev", build: "spritelet build", test: "asp" },
    devDependencies: {
      "@as-pect/cli": manifest.devDependencies["@as-pect/cli"],
      assemblyscript,
      spritelet: ownSource(),
    },
    // As-pect asks for an older compiler, and for a glob-promise that installs npm 6 over the user's.
    overrides: manifest.overrides,
  };
}

function writeJson(file: string, value: object): Promise<void> {
  return writeFile(file, JSON.stringify(value, null, 2) + "\n");
}
