import { existsSync } from "node:fs";
import path from "node:path";
import { readJsonFile } from "./json-file";
import { settingsSchema, type Settings } from "./settings";
import { fileError, resolveReference } from "./user-file";

export const SETTINGS_FILE_NAME: string = "spritelet.json";

/** A game's folder. Its paths are absolute; those inside `settings` are as the user wrote them. */
export interface Project {
  dir: string;
  settingsFile: string;
  mainFile: string;
  settings: Settings;
}

/** Reads and checks the settings of the game in a folder. */
export async function loadProject(folder: string): Promise<Project> {
  const dir = path.resolve(folder);
  const settingsFile = path.join(dir, SETTINGS_FILE_NAME);
  if (!existsSync(settingsFile)) {
    const cause = existsSync(dir) ? `there is no ${SETTINGS_FILE_NAME} in it` : "no such folder";
    throw fileError(dir, `${cause}. Name a game's folder, or make one with "spritelet new DIR".`);
  }
  const settings = await readJsonFile(settingsFile, settingsSchema);
  return { dir, settingsFile, mainFile: resolveReference(settingsFile, settings.main), settings };
}
