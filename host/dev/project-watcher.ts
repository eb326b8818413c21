import { type FSWatcher, readdirSync, watch } from "node:fs";
import path from "node:path";

/** What builds and editors write, which is never part of a game. */
const IGNORED = /^(\.|(node_modules|generated|build)$)|(~|\.cart|\.html|\.log)$/;
/** An editor saves in several steps; this much quiet means that it has finished. */
const QUIET_MS: number = 25;
const MAX_FOLDERS: number = 1000;

/**
 * Reports changes to a project. It watches folders, not files, so that it also sees a file that is
 * replaced by renaming, and one that was missing.
 */
export class ProjectWatcher {
  private watchers: FSWatcher[] = [];
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly projectDir: string,
    private readonly onChange: () => void,
  ) {}

  /** Watches the project's folders as they are now, and those of `files`, which may lie outside. */
  cover(files: string[]): void {
    const folders = new Set([...foldersUnder(this.projectDir), ...files.map(path.dirname)]);
    const old = this.watchers;
    this.watchers = [...folders].flatMap((folder) => this.watchFolder(folder));
    for (const watcher of old) watcher.close();
  }

  close(): void {
    clearTimeout(this.timer);
    for (const watcher of this.watchers) watcher.close();
  }

  private watchFolder(folder: string): FSWatcher[] {
    const changed = (_event: unknown, name?: string | null): void => {
      if (name && IGNORED.test(name)) return;
      clearTimeout(this.timer);
      this.timer = setTimeout(this.onChange, QUIET_MS);
    };
    try {
      return [watch(folder, changed).on("error", changed)];
    } catch (error) {
      if (isOutOfReach(error)) return [];
      throw error;
    }
  }
}

function foldersUnder(root: string): string[] {
  const folders = [root];
  for (let at = 0; at < folders.length && folders.length < MAX_FOLDERS; at++) {
    try {
      for (const entry of readdirSync(folders[at], { withFileTypes: true })) {
        if (entry.isDirectory() && !IGNORED.test(entry.name)) {
          folders.push(path.join(folders[at], entry.name));
        }
      }
    } catch (error) {
      if (!isOutOfReach(error)) throw error;
    }
  }
  return folders;
}

/** If the game needs such a folder, its build says so. */
function isOutOfReach(error: unknown): boolean {
  return ["ENOENT", "ENOTDIR", "EACCES", "EPERM"].includes(`${(error as { code: unknown }).code}`);
}
