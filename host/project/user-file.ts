import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { UserError } from "../user-error";
import { suggestName } from "./near-miss";

export const MAX_FILE_BYTES: number = 64 << 20;

/** A path as messages show it: short when the file is under the current folder. */
export function shownPath(file: string): string {
  const relative = path.relative(process.cwd(), file);
  return relative === "" || relative.startsWith("..") ? path.resolve(file) : relative;
}

/** An error about a file. `problem` gives the cause and the fix. */
export function fileError(file: string, problem: string): UserError {
  return new UserError(`${shownPath(file)}: ${problem}`);
}

/** Reads a file that the user supplied. Every failure is a UserError. */
export function readUserFile(file: string): Buffer {
  try {
    const status = statSync(file);
    if (!status.isFile()) throw fileError(file, "this is not a file. Name a file, not a folder.");
    if (status.size > MAX_FILE_BYTES) {
      throw fileError(file, `the file is over the limit of ${MAX_FILE_BYTES >> 20} MiB. Split it.`);
    }
    return readFileSync(file);
  } catch (error) {
    if (error instanceof UserError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") throw fileError(file, `no such file. ${missingFileAdvice(file)}`);
    throw fileError(file, `the file cannot be read (${code}). Check its path and permissions.`);
  }
}

/** Reads UTF-8 text, with or without a byte order mark. */
export function readUserText(file: string): string {
  return decodeUserText(readUserFile(file), file);
}

/** `readUserText` for a file that is already read. */
export function decodeUserText(bytes: Uint8Array, file: string): string {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    if (!text.includes("\0")) return text;
  } catch {
    // Reported below.
  }
  throw fileError(file, "the file is not UTF-8 text. Save it with the UTF-8 encoding.");
}

/**
 * The file that `referrer` means by `reference`, which must exist. Backslashes, letter case and
 * the two Unicode spellings of accents are forgiven, as on the systems where projects are saved.
 */
export function resolveReference(referrer: string, reference: string): string {
  const slashed = reference.replaceAll("\\", "/");
  const file = path.resolve(path.dirname(referrer), slashed);
  const found = findOnDisk(file);
  if (found !== undefined) return found;
  const advice = /^([a-z]:)?\//i.test(slashed)
    ? "Copy it into the project and refer to it by a relative path."
    : missingFileAdvice(file);
  throw fileError(referrer, `it refers to "${reference}", which does not exist. ${advice}`);
}

function findOnDisk(file: string): string | undefined {
  if (existsSync(file)) return file;
  const parent = path.dirname(file);
  const folder = parent === file || file.length > 4096 ? undefined : findOnDisk(parent);
  if (folder === undefined) return undefined;
  const fold = (name: string): string => name.normalize().toLowerCase();
  const matches = listFolder(folder).filter((name) => fold(name) === fold(path.basename(file)));
  return matches.length === 1 ? path.join(folder, matches[0]) : undefined;
}

function missingFileAdvice(file: string): string {
  const suggestion = suggestName(path.basename(file), listFolder(path.dirname(file)));
  return suggestion.startsWith("Did") ? suggestion : "Correct the path or add the file.";
}

function listFolder(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
