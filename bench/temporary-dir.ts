import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Does some work in a new folder, and then deletes it. */
export async function inTemporaryDir<T>(work: (dir: string) => Promise<T>): Promise<T> {
  const dir = await mkdtemp(join(tmpdir(), "spritelet-"));
  try {
    return await work(dir);
  } finally {
    await rm(dir, { recursive: true });
  }
}
