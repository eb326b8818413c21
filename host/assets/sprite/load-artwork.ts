import { drawFrames } from "../aseprite/draw-frames";
import { readJsonSheet } from "../aseprite/json-sheet";
import { readDocument } from "../aseprite/read-document";
import type { Picture } from "../model";
import { decodeBmp } from "../picture/bmp";
import { decodeGif } from "../picture/gif";
import { decodePng } from "../picture/png";
import { aboutFile, Refusal } from "../refusal";
import type { Sources } from "../sources";
import { DEFAULT_MILLISECONDS } from "../timing";
import type { Artwork } from "./artwork";

/** Reads a picture file of any format, or the JSON data of a sprite sheet. */
export function loadArtwork(file: string, sources: Sources): Artwork {
  return aboutFile(file, () =>
    /\.json$/i.test(file)
      ? readJsonSheet(file, sources.text(file), (sheet) => loadPicture(sheet, sources))
      : decodeArtwork(sources.bytes(file)),
  );
}

/** Reads the first frame of a picture file. */
export function loadPicture(file: string, sources: Sources): Picture {
  return aboutFile(file, () => decodeArtwork(sources.bytes(file)).frames[0].picture);
}

/** Goes by the contents, as a file's name is often wrong. */
function decodeArtwork(bytes: Buffer): Artwork {
  const start = bytes.toString("latin1", 0, 64);
  if (start.startsWith("\xe0\xa5", 4)) {
    const document = readDocument(bytes);
    return { frames: drawFrames(document), tags: document.tags, slices: document.slices };
  }
  if (start.startsWith("\x89PNG")) return stillArtwork(decodePng(bytes));
  if (start.startsWith("BM")) return stillArtwork(decodeBmp(bytes));
  if (start.startsWith("GIF8")) return { frames: decodeGif(bytes), tags: [], slices: [] };
  if (start.startsWith("version https://git-lfs")) {
    throw new Refusal('this is a Git LFS pointer, not the picture. Run "git lfs pull".');
  }
  const kind = start.startsWith("\xff\xd8") ? "a JPEG, not" : "not";
  throw new Refusal(`this is ${kind} a PNG, BMP, GIF or Aseprite picture. Export it as PNG.`);
}

function stillArtwork(picture: Picture): Artwork {
  return { frames: [{ picture, milliseconds: DEFAULT_MILLISECONDS }], tags: [], slices: [] };
}
