import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import { dirname } from "node:path";
import { deserialize, serialize } from "node:v8";
import writeFileAtomic from "write-file-atomic";

/** Reads a text file that a result depends on; null if there is none. */
export type ReadInput = (file: string) => string | null;

/** A result, and the files that it was made from. */
export interface Cached<T> {
  value: T;
  files: string[];
}

interface Entry<T> {
  key: string;
  /** A missing file is an input too: creating it may change the result. */
  inputs: Map<string, string | null>;
  value: T;
}

/** A short name for some content. */
export function digest(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 24);
}

/**
 * Returns the result kept in `cacheFile` if the key and every file that `make` read are unchanged,
 * and otherwise makes and keeps it. Entries are replaced whole, so processes may share them.
 */
export async function cached<T>(
  cacheFile: string,
  key: string,
  make: (read: ReadInput) => Promise<T>,
): Promise<Cached<T>> {
  let entry = await readEntry<T>(cacheFile);
  if (entry?.key !== key || !isCurrent(entry)) {
    const inputs = new Map<string, string | null>();
    const value = await make((file) => {
      const text = readText(file);
      inputs.set(file, fingerprint(text));
      return text;
    });
    entry = { key, inputs, value };
    await mkdir(dirname(cacheFile), { recursive: true });
    await writeFileAtomic(cacheFile, serialize(entry));
  }
  const files = [...entry.inputs].filter(([, print]) => print !== null).map(([file]) => file);
  return { value: entry.value, files };
}

async function readEntry<T>(cacheFile: string): Promise<Entry<T> | undefined> {
  try {
    return deserialize(await readFile(cacheFile)) as Entry<T>;
  } catch {
    return undefined; // A missing or damaged entry is made again.
  }
}

function isCurrent(entry: Entry<unknown>): boolean {
  return [...entry.inputs].every(([file, print]) => fingerprint(readText(file)) === print);
}

function fingerprint(text: string | null): string | null {
  return text === null ? null : digest(text);
}

function readText(file: string): string | null {
  return existsSync(file) ? new TextDecoder().decode(readFileSync(file)) : null;
}
