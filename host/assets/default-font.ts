import { fileURLToPath } from "node:url";
import { readUserFile } from "../project/user-file";
import { parseBdf } from "./font/bdf";
import type { FontAsset } from "./model";
import { aboutFile } from "./refusal";

const FILE: string = fileURLToPath(new URL("../../sprites/fonts/default.bdf", import.meta.url));

let font: FontAsset | undefined;

/** The font that every cart carries. */
export async function loadDefaultFont(): Promise<FontAsset> {
  return (font ??= aboutFile(FILE, () => parseBdf(readUserFile(FILE))));
}
