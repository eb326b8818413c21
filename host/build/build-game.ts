import { mkdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { collectAssets } from "../assets/collect";
import { writeCart } from "../cart/cart";
import type { CompileOptions } from "../compile/game/compile-game";
import { encodePack } from "../pack/encode-pack";
import { loadProject, type Project } from "../project/project";
import type { DebugInfo } from "../runtime/debug-info";
import { readStructure } from "../wasm/structure";
import { buildClassIds, buildCode, NAMES_MODULE } from "./build-code";

/** A project's assets, packed. */
export interface BuiltAssets {
  project: Project;
  pack: Uint8Array;
  classIds: Record<string, number>;
  /** What they were made from: a change to one of these calls for a new build. */
  files: string[];
}

export interface BuiltGame extends Omit<BuiltAssets, "classIds"> {
  cart: Uint8Array;
  wasm: Uint8Array;
  debug: DebugInfo;
}

const NETWORK_IMPORTS = ["sendDatagram", "receiveDatagram"];

/** Packs the assets of the game in a folder, and writes their names to `generated/assets.ts`. */
export async function buildAssets(dir: string): Promise<BuiltAssets> {
  const project = await loadProject(dir);
  const { value: classIds } = await buildClassIds(project);
  const { set, namesSource, files } = await collectAssets(project, classIds);
  await writeIfChanged(namesFile(project), namesSource);
  return {
    project,
    pack: encodePack(set),
    classIds: Object.fromEntries(classIds),
    files: [project.settingsFile, ...files],
  };
}

/** Builds the game in a folder. Code is compiled again only when it, or an asset's name, changes. */
export async function buildGame(dir: string, options: CompileOptions = {}): Promise<BuiltGame> {
  const { project, pack, classIds, files: assetFiles } = await buildAssets(dir);
  const { value, files: codeFiles } = await buildCode(project, options);
  const wasm = new Uint8Array(value.wasm);
  const network = readStructure(wasm).imports.some((name) => NETWORK_IMPORTS.includes(name));
  const cart = writeCart({ ...project.settings, network, wasm, pack });
  const files = new Set([...assetFiles, ...codeFiles]);
  files.delete(namesFile(project));
  return { cart, wasm, pack, project, files: [...files], debug: { ...value.debug, classIds } };
}

function namesFile(project: Project): string {
  return join(project.dir, `${NAMES_MODULE}.ts`);
}

/** An untouched file wakes no watcher. */
async function writeIfChanged(file: string, text: string): Promise<void> {
  if ((await readFile(file, "utf8").catch(() => null)) === text) return;
  await mkdir(dirname(file), { recursive: true });
  await writeFileAtomic(file, text);
}
