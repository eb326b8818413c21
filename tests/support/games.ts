import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import writeFileAtomic from "write-file-atomic";
import { buildGame, type BuiltGame } from "../../host/build/build-game";
import { digest } from "../../host/compile/cache";
import type { CompileOptions } from "../../host/compile/game/compile-game";
import { PACKAGE_DIR } from "../../host/paths";

export interface TestProject {
  /** Merged into spritelet.json. */
  settings?: object;
  /** More files, by path. */
  files?: Record<string, string | Uint8Array>;
}

/** Writes a project whose game.ts is `source`. Equal projects share a folder, and so a cache. */
export function writeGame(source: string, project: TestProject = {}, dir?: string): string {
  dir ??= join(PACKAGE_DIR, "build/test-games", digest(JSON.stringify([source, project])));
  const settings = JSON.stringify({ id: "test", ...project.settings });
  const files = { "spritelet.json": settings, "game.ts": source, ...project.files };
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileAtomic.sync(join(dir, name), Buffer.from(content));
  }
  return dir;
}

/** Builds a game from a string. A `draft` builds several times faster, and behaves the same. */
export function buildTestGame(
  source: string,
  options: TestProject & CompileOptions = {},
): Promise<BuiltGame> {
  const { settings, files } = options;
  return buildGame(writeGame(source, { settings, files }), options);
}

/** An empty folder that is removed after the current test. */
export function temporaryDir(): string {
  const dir = mkdtempSync(join(tmpdir(), "spritelet-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}
