import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { collectAssets } from "../../../host/assets/collect";
import {
  FIRST_GAME_ASSET,
  type MapAsset,
  type SpriteAsset,
  type TileLayer,
} from "../../../host/assets/model";
import { previewFile } from "../../../host/assets/preview/preview";
import { loadProject } from "../../../host/project/project";
import { UserError } from "../../../host/user-error";
import { temporaryDir } from "../../support/games";
import { SHEET } from "./maps";
import { letters } from "./pictures";

/** Contents by path. An object is written as JSON. */
export type Files = Record<string, string | Uint8Array | object>;

export const CLASS_IDS = new Map([
  ["Hero", 1],
  ["Coin", 2],
]);

export function writeFiles(files: Files, dir = temporaryDir()): string {
  for (const [name, content] of Object.entries(files)) {
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    mkdirSync(path.dirname(path.join(dir, name)), { recursive: true });
    writeFileSync(path.join(dir, name), isRaw ? content : JSON.stringify(content, null, 1));
  }
  return dir;
}

export function writeProject(settings: object, files: Files = {}): string {
  return writeFiles({
    "spritelet.json": { id: "test", ...settings },
    "game.ts": "",
    "sheet.png": SHEET,
    ...files,
  });
}

/** Collects a project's assets, and looks them up by their generated names. */
export async function collect(dir: string, classIds = CLASS_IDS) {
  const collected = await collectAssets(await loadProject(dir), classIds);
  const numberOf = (name: string) =>
    Number(new RegExp(`const ${name}: .*\\((\\d+)\\)`).exec(collected.namesSource)![1]);
  const asset = <T>(name: string) => collected.set.assets[numberOf(name) - FIRST_GAME_ASSET] as T;
  return { ...collected, numberOf, asset };
}

export async function importSprite(
  content: Files[string],
  options: object = {},
  files: Files = {},
) {
  const file = content instanceof Uint8Array ? "art" : "art.json";
  const collected = await collect(
    writeProject({ sprites: { art: { file, ...options } } }, { [file]: content, ...files }),
  );
  const sprite = (name = "") => collected.asset<SpriteAsset>(`art${name}`);
  return {
    sprite,
    pictures: (name = "") => sprite(name).frames.map(({ picture }) => letters(picture)),
    ticks: (name = "") => sprite(name).frames.map(({ ticks }) => ticks),
  };
}

const mapFileName = (content: Files[string]) =>
  typeof content === "string" ? "map.tmx" : "defs" in content ? "map.ldtk" : "map.tmj";

export async function importMap(content: Files[string], files: Files = {}) {
  const file = mapFileName(content);
  const collected = await collect(
    writeProject({ tileTypes: ["hotLava"], maps: { world: file } }, { [file]: content, ...files }),
  );
  const map = collected.set.assets.find((asset) => asset.kind === "map") as MapAsset;
  const tilesOf = (layer: number) =>
    [...(map.layers[layer] as TileLayer).cells].map((cell) => collected.set.tiles[cell - 1]);
  return {
    ...collected,
    map,
    tilesOf,
    types: (layer = 0) => tilesOf(layer).map((tile) => tile?.type),
    pictures: (layer = 0) => tilesOf(layer).map((tile) => tile && letters(tile.frames[0].picture)),
  };
}

/** A map as the real packer and renderer draw it. */
export async function drawMap(content: Files[string], files: Files = {}): Promise<string> {
  const file = mapFileName(content);
  const dir = writeFiles({ [file]: content, "sheet.png": SHEET, ...files });
  return letters((await previewFile(path.join(dir, file))).picture);
}

/** The message of the UserError with which some work must fail. */
export async function refusal(work: Promise<unknown>): Promise<string> {
  const error = await work.then(
    () => "no error",
    (error) => error,
  );
  expect(error).toBeInstanceOf(UserError);
  return error.message;
}
