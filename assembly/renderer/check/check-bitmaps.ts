import {
  BitmapFormat,
  BitmapHeader,
  BitmapTable,
  FILL_RUN,
  MAX_BITMAP_SIDE,
  MAX_BITMAPS,
  MAX_COPY_RUN,
  PALETTE_BYTES,
  Run,
  SEGMENT_SHIFT,
} from "../../interface/assets";
import { Pack } from "../pack";
import { Runs } from "../paint/runs";

let numbers: usize = 0;
let count: u32 = 0;

/** Whether `length` bytes at an offset, a multiple of 4, lie within `room` bytes. */
export function fits(offset: u32, length: u32, room: u32): bool {
  return offset % 4 == 0 && offset <= room && length <= room - offset;
}

/** Checks the bitmap table at a pack offset, and every bitmap. They may not overlap. */
export function checkBitmaps(table: u32): bool {
  const size = u32(Pack.size);
  if (!fits(table, BitmapTable.Size, size)) return false;
  count = Pack.u32(Pack.start + table + BitmapTable.Count);
  if (count > u32(MAX_BITMAPS) || !fits(table + BitmapTable.Size, count * 4, size)) return false;
  numbers = Pack.start + table + BitmapTable.Size;
  let free: u32 = 0;
  for (let number: u32 = 0; number < count; number++) {
    const offset = Pack.u32(numbers + number * 4);
    if (offset < free || !fits(offset, BitmapHeader.Size, size)) return false;
    const length = measureBitmap(Pack.start + offset, size - offset);
    if (length == 0 || !fits(offset, length, size)) return false;
    free = offset + length;
  }
  return true;
}

/** Whether a pack offset is that of a checked bitmap. */
export function isBitmap(offset: u32): bool {
  if (!fits(offset, BitmapHeader.Size, u32(Pack.size))) return false;
  const number = u32(Pack.u16(Pack.start + offset + BitmapHeader.Number));
  return number < count && Pack.u32(numbers + number * 4) == offset;
}

/** Returns a bitmap's length, or 0 if it is malformed. Reads no more than `room` bytes. */
function measureBitmap(bitmap: usize, room: u32): u32 {
  const width = Pack.width(bitmap);
  const height = Pack.height(bitmap);
  if (min(width, height) < 1 || max(width, height) > MAX_BITMAP_SIDE) return 0;
  const format = Pack.format(bitmap);
  if (format == BitmapFormat.Flat) return BitmapHeader.Size + 2;
  if (format == BitmapFormat.Solid) return BitmapHeader.Size + width * height * 2;
  if (format == BitmapFormat.Twin)
    return width & 1 ? 0 : BitmapHeader.Size + width * height * 4 + 2;
  if (format > BitmapFormat.PaletteRuns) return 0;

  let offset: u32 = BitmapHeader.Size + (Runs.segmentsAcross(width) * height + 1) * 4;
  let entry = bitmap + BitmapHeader.Size;
  if (offset > room || Pack.u32(entry) != offset) return 0;
  for (let row = 0; row < height; row++) {
    for (let x = 0; x < width; x += 1 << SEGMENT_SHIFT) {
      const end = Pack.u32((entry += 4));
      if (end < offset || end > room || end & 1) return 0;
      const pixels = min(width - x, 1 << SEGMENT_SHIFT);
      if (!checkSegment(bitmap, bitmap + offset, end - offset, pixels)) return 0;
      offset = end;
    }
  }
  return format == BitmapFormat.PaletteRuns ? offset + PALETTE_BYTES : offset;
}

function checkSegment(bitmap: usize, run: usize, bytes: i32, pixels: i32): bool {
  const format = Pack.format(bitmap);
  const paletted = format == BitmapFormat.PaletteRuns;
  for (let x = 0, runs = Pack.mostRuns(bitmap); bytes > 0 && runs > 0; runs--) {
    const start = Pack.u8(run + Run.Start);
    const code = Pack.u8(run + Run.Length);
    const length = code & ~FILL_RUN;
    if (start < x || length == 0 || start + length > pixels) return false;
    if (code >= FILL_RUN ? format == BitmapFormat.Runs : !paletted && length > MAX_COPY_RUN)
      return false;
    x = start + length;
    const size = Runs.size(code, paletted);
    run += size;
    bytes -= size;
  }
  return bytes == 0;
}
