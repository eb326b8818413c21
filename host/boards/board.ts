import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { PACKAGE_DIR } from "../paths";
import { readJsonFile, validate } from "../project/json-file";
import { suggestName } from "../project/near-miss";
import { fileError } from "../project/user-file";
import { UserError } from "../user-error";
import { problemsOf } from "./check";
import { Board } from "./schema";

export { Board };

type Settings = Record<string, unknown>;

/** The built-in boards, and the test card. */
export const BOARDS_DIR: string = path.join(PACKAGE_DIR, "firmware", "boards");

/** Every built-in board, by id. */
export function listBoards(): Promise<Board[]> {
  return Promise.all(builtInIds().map(loadBoard));
}

/** Loads and checks a built-in board, or a user's board file. */
export async function loadBoard(idOrFile: string): Promise<Board> {
  const file = locate(idOrFile);
  const board = validate(await readSettings(file), Board, file);
  const [problem] = problemsOf(board);
  if (problem) throw fileError(file, problem);
  return board;
}

function builtInIds(): string[] {
  return readdirSync(BOARDS_DIR)
    .filter((file) => file.endsWith(".json"))
    .map((file) => path.basename(file, ".json"))
    .sort();
}

function builtInFile(id: string): string {
  return path.join(BOARDS_DIR, `${id}.json`);
}

function locate(idOrFile: string): string {
  const id = idOrFile.toLowerCase();
  if (builtInIds().includes(id)) return builtInFile(id);
  if (/[\\/]|\.json$/.test(id) || existsSync(idOrFile)) return path.resolve(idOrFile);
  throw new UserError(
    `There is no board "${idOrFile}". ${suggestName(id, builtInIds())} ` +
      `For a board of your own, give the path of its file.`,
  );
}

async function readSettings(file: string): Promise<Settings> {
  const head = z.looseObject({ extends: z.enum(builtInIds()).optional() });
  const { extends: baseId, ...own } = await readJsonFile(file, head);
  const base = baseId ? await readSettings(builtInFile(baseId)) : {};
  const { name } = path.parse(file);
  const id = name.toLowerCase().replace(/[^a-z0-9.]+/g, "-");
  const names = { id: id.replace(/^[.-]+/, "").slice(0, 31) || "own", name: name.slice(0, 100) };
  return overlay({ ...base, ...names }, own);
}

/** Groups merge, a list replaces a list, and null takes a setting away. */
function overlay(base: Settings, changes: Settings): Settings {
  const merged = new Map(Object.entries(base));
  for (const [key, value] of Object.entries(changes)) {
    const old = merged.get(key);
    if (value === null) merged.delete(key);
    else merged.set(key, isGroup(value) ? overlay(isGroup(old) ? old : {}, value) : value);
  }
  return Object.fromEntries(merged);
}

function isGroup(value: unknown): value is Settings {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
