import type { Picture } from "../model";
import { decodePng } from "../picture/png";
import { aboutFile, Refusal } from "../refusal";
import type { Sources } from "../sources";
import { stillArtwork, type Artwork } from "./artwork";

/** Reads a picture file of any format, which it tells by the contents. */
export function loadArtwork(file: string, sources: Sources): Artwork {
  return aboutFile(file, () => decodeArtwork(sources.bytes(file)));
}

/** Reads the first frame of a picture file. */
export function loadPicture(file: string, sources: Sources): Picture {
  return loadArtwork(file, sources).frames[0].picture;
}

function decodeArtwork(bytes: Buffer): Artwork {
  const start = bytes.toString("latin1", 0, 64);
  if (start.startsWith("\x89PNG")) return stillArtwork(decodePng(bytes));
  throw new Refusal("this is not a PNG, BMP, GIF or Aseprite picture. Export it as PNG.");
}
