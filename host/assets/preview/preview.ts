import { existsSync, realpathSync } from "node:fs";
import { Op } from "../../../assembly/interface/display-list";
import { fileError } from "../../project/user-file";
import { writeOutput } from "../../write-output";
import { loadDefaultFont } from "../default-font";
import { parseBdf } from "../font/bdf";
import { WorkBudget } from "../limits";
import { loadLevels } from "../map/load-levels";
import { Vocabulary } from "../map/vocabulary";
import { FIRST_GAME_ASSET, type FontAsset, type Picture } from "../model";
import { encodePng } from "../picture/png";
import { aboutFile, Refusal } from "../refusal";
import { Sources } from "../sources";
import { loadArtwork } from "../sprite/load-artwork";
import { still } from "../timing";
import { fontSubject } from "./font-subject";
import { mapSubject } from "./map-subject";
import { render, type Subject } from "./render";

export interface Preview {
  picture: Picture;
  /** What the picture leaves out. */
  notes: string[];
}

/** Draws a picture, a frame of an animation, a map or a font as the packer and renderer show it. */
export async function previewFile(
  file: string,
  frame: number = 0,
  sources: Sources = new Sources(),
): Promise<Preview> {
  const font = await loadDefaultFont();
  const subject = aboutFile(file, () => subjectOf(file, frame, { font, sources }));
  return { picture: await render(subject), notes: subject.notes };
}

/** Writes a preview as a PNG, but never over the art that it was drawn from. */
export async function writePreview(file: string, output: string, frame: number): Promise<Preview> {
  const sources = new Sources();
  const preview = await previewFile(file, frame, sources);
  const inputs = [...sources.contents.keys()].map((input) => realpathSync(input));
  if (existsSync(output) && inputs.includes(realpathSync(output))) {
    throw fileError(
      output,
      "the preview is drawn from this file, and would replace it. Choose another name.",
    );
  }
  await writeOutput(output, encodePng(preview.picture));
  return preview;
}

function subjectOf(
  file: string,
  frame: number,
  { font, sources }: { font: FontAsset; sources: Sources },
): Subject {
  if (/\.(wav|tune)$/i.test(file))
    throw new Refusal('a sound has no picture. Listen to it in a game, with "spritelet dev".');
  if (/\.bdf$/i.test(file)) return fontSubject(choose([parseBdf(sources.bytes(file))], frame));
  if (isMap(file, sources)) {
    const context = { sources, vocabulary: new Vocabulary(), budget: new WorkBudget() };
    const levels = loadLevels(file, context);
    const level = choose(levels, frame);
    const subject = mapSubject(level.read(), context, font);
    if (levels.length > 1) {
      subject.notes.unshift(
        `This is level "${level.name}". --frame chooses among levels 0 to ${levels.length - 1}.`,
      );
    }
    return subject;
  }
  const { picture } = choose(loadArtwork(file, sources).frames, frame);
  return {
    set: { defaultFont: font, tiles: [], assets: [{ kind: "sprite", frames: still(picture) }] },
    width: picture.width,
    height: picture.height,
    commands: ({ x, y }) => [{ op: Op.Sprite, asset: FIRST_GAME_ASSET, x: -x, y: -y }],
    notes: [],
  };
}

/** Both maps and sprite sheets may be named .json; only a sheet has "meta" beside its frames. */
function isMap(file: string, sources: Sources): boolean {
  if (/\.json$/i.test(file)) return !/"meta"\s*:\s*{/.test(sources.text(file));
  return /\.(t[ms][xj]|t[xj]|xml|world|ldtkl?)$/i.test(file);
}

function choose<T>(frames: T[], frame: number): T {
  if (frame < frames.length) return frames[frame];
  const choices = frames.length === 1 ? "only frame 0" : `frames 0 to ${frames.length - 1}`;
  throw new Refusal(`it has no frame ${frame}, but ${choices}. Change --frame.`);
}
