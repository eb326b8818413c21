import { BitmapFormat, BitmapHeader, FILL_RUN, Run, SEGMENT_SHIFT } from "../../interface/assets";
import { Pack } from "../pack";

export const TRANSPARENT: i32 = -1;

/** Finds things in a bitmap that is made of runs. */
export class Runs {
  @inline static segmentsAcross(width: i32): i32 {
    return ((width - 1) >> SEGMENT_SHIFT) + 1;
  }

  /** The address of the index entry for the segment that holds a pixel. */
  @inline static entry(bitmap: usize, across: i32, x: i32, y: i32): usize {
    return bitmap + BitmapHeader.Size + (y * across + (x >> SEGMENT_SHIFT)) * 4;
  }

  /** A run's size in bytes, from its Length field. */
  @inline static size(code: i32, paletted: bool): i32 {
    return Run.Size + (code >= FILL_RUN ? 2 : paletted ? (code + 1) & ~1 : code * 2);
  }

  /** The palette's address, or 0 if there is none. */
  @inline static palette(bitmap: usize): usize {
    if (Pack.format(bitmap) != BitmapFormat.PaletteRuns) return 0;
    const across = Runs.segmentsAcross(Pack.width(bitmap));
    return bitmap + Pack.u32(Runs.entry(bitmap, across, 0, Pack.height(bitmap)));
  }

  /** One pixel's colour, or TRANSPARENT. */
  @inline static colorAt(bitmap: usize, across: i32, palette: usize, x: i32, y: i32): i32 {
    const entry = Runs.entry(bitmap, across, x, y);
    const end = bitmap + Pack.u32(entry + 4);
    for (let run = bitmap + Pack.u32(entry); run != end;) {
      const into = (x & ((1 << SEGMENT_SHIFT) - 1)) - Pack.u8(run + Run.Start);
      if (into < 0) break;
      const code = Pack.u8(run + Run.Length);
      if (into < (code & ~FILL_RUN)) {
        if (code >= FILL_RUN) return Pack.u16(run + Run.Size);
        if (palette) return Pack.u16(palette + Pack.u8(run + Run.Size + into) * 2);
        return Pack.u16(run + Run.Size + into * 2);
      }
      run += Runs.size(code, palette != 0);
    }
    return TRANSPARENT;
  }
}
