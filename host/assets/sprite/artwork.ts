import type { Rectangle } from "../picture/picture";
import type { TimedPicture } from "../timing";

export const TAG_DIRECTIONS = ["forward", "reverse", "pingpong", "pingpong_reverse"] as const;

/** A named run of frames, both ends included. */
export interface Tag {
  name: string;
  from: number;
  to: number;
  direction: (typeof TAG_DIRECTIONS)[number];
}

/** A named rectangle, as it stands on the first frame that has it. */
export interface Slice extends Rectangle {
  name: string;
}

/** What a picture file of any format holds. Its frames are all of one size. */
export interface Artwork {
  frames: TimedPicture[];
  tags: Tag[];
  slices: Slice[];
}
