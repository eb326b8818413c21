import path from "node:path";
import { fileError, readUserFile, readUserText } from "../../project/user-file";
import type { SoundAsset } from "../model";
import { encodeTune } from "./encode-tune";
import { parseTune } from "./parse-tune";

/** Resampling is slow, and `dev` loads every asset again after each edit. */
const lastDecoded = new Map<string, { source: Buffer; bytes: Uint8Array }>();

/** Reads a `.tune` or `.wav` file into the mixer's format. */
export async function loadSound(file: string): Promise<SoundAsset> {
  const ending = path.extname(file).toLowerCase();
  if (ending === ".tune") {
    return { kind: "tune", bytes: encodeTune(parseTune(readUserText(file), file)) };
  }
  if (ending !== ".wav") {
    throw fileError(file, "a sound must be a .wav or .tune file. Export it as WAV.");
  }
  const source = readUserFile(file);
  let decoded = lastDecoded.get(file);
  if (!decoded?.source.equals(source)) {
    const { decodeWav } = await import("./wav");
    decoded = { source, bytes: decodeWav(source, file) };
    lastDecoded.set(file, decoded);
  }
  return { kind: "sample", bytes: decoded.bytes };
}
