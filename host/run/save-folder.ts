import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { readUserFile } from "../project/user-file";
import { isSlotName, SaveStore, type Saves } from "../runtime/save-store";

const EXTENSION = ".save";

/** A game's saves as the files `<dir>/<game id>/<slot>.save`, where the virtual board keeps them too. */
export function openSaveFolder(dir: string, gameId: string): SaveStore {
  const folder = join(dir, gameId);
  const fileOf = (slot: string): string => join(folder, slot + EXTENSION);
  const saves: Saves = new Map(
    (existsSync(folder) ? readdirSync(folder) : [])
      .filter((name) => name.endsWith(EXTENSION))
      .map((name) => basename(name, EXTENSION))
      .filter(isSlotName)
      .map((slot) => [slot, readUserFile(fileOf(slot))]),
  );
  return new SaveStore(saves, (slot, data) => {
    if (data.length === 0) return rmSync(fileOf(slot), { force: true });
    mkdirSync(folder, { recursive: true });
    writeFileAtomic.sync(fileOf(slot), Buffer.from(data));
  });
}
