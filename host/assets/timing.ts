import { MAX_TILE_FRAMES } from "./limits";
import type { Frame, Picture } from "./model";
import { Refusal } from "./refusal";

const TICKS_PER_MILLISECOND: number = 60 / 1000;
const MAX_TICKS: number = 65535;

/** For frames whose file gives no duration. */
export const DEFAULT_MILLISECONDS: number = 100;

/** A picture and how long its file shows it. */
export interface TimedPicture {
  picture: Picture;
  milliseconds: number;
}

/** Rounds to whole ticks and carries the remainder on, so that a loop keeps its length. */
export function toFrames(pictures: TimedPicture[]): Frame[] {
  let owed = 0;
  return pictures.map(({ picture, milliseconds }) => {
    const exact = Math.min(milliseconds * TICKS_PER_MILLISECOND + owed, MAX_TICKS);
    const ticks = Math.max(1, Math.round(exact));
    owed = Math.max(exact - ticks, -0.5);
    return { picture, ticks };
  });
}

/** An animation of one frame. */
export function still(picture: Picture): Frame[] {
  return [{ picture, ticks: 1 }];
}

/** The same animation with each picture changed. */
export function mapFrames(frames: Frame[], change: (picture: Picture) => Picture): Frame[] {
  return frames.map(({ picture, ticks }) => ({ picture: change(picture), ticks }));
}

/** One animation that shows several playing at once: `draw` gets each one's picture of a moment. */
export function playTogether(tracks: Frame[][], draw: (pictures: Picture[]) => Picture): Frame[] {
  const at = tracks.map(() => 0);
  const left = tracks.map((track) => (track.length > 1 ? track[0].ticks : Infinity));
  const moments: { pictures: Picture[]; ticks: number }[] = [];
  const isAtStart = (track: Frame[], index: number): boolean =>
    track.length === 1 || (at[index] === 0 && left[index] === track[0].ticks);
  do {
    const ticks = left.reduce((least, each) => Math.min(least, each), Infinity);
    const pictures = tracks.map((track, index) => track[at[index]].picture);
    if (ticks === Infinity) return still(draw(pictures));
    if (moments.push({ pictures, ticks }) > MAX_TILE_FRAMES) {
      throw new Refusal(
        `overlapping animated tiles take over ${MAX_TILE_FRAMES} frames to repeat together. ` +
          "Give their animations the same length, or put them on separate opaque layers.",
      );
    }
    tracks.forEach((track, index) => {
      if ((left[index] -= ticks) > 0) return;
      at[index] = (at[index] + 1) % track.length;
      left[index] = track[at[index]].ticks;
    });
  } while (!tracks.every(isAtStart));
  return moments.map(({ pictures, ticks }) => ({ picture: draw(pictures), ticks }));
}
