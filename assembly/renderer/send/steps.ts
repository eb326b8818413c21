// Turns a plan into steps, painting one band for each Pixels step.

import { ListHeader, Op } from "../../interface/display-list";
import { BAND_BYTES, ScrollAxis, Step, StepFlag, StepKind } from "../../interface/renderer";
import { Band, STEP } from "../arena";
import { List } from "../list";
import { END, ListIndex } from "../list-index";
import { paintShifted } from "../paint/paint-list";
import { Plan } from "../plan/plan";
import { Edge } from "../plan/windows";
import { Screen } from "../screen";
import { TileLayer } from "../tile-layer";
import { isExactIn12Bits, packTo12Bits } from "./twelve-bit";

const UNKNOWN: i32 = -1;

// What the panel was last told.
let scroll: i32 = UNKNOWN;
let depth: i32 = UNKNOWN;
let setColumns: i32 = UNKNOWN;
let setRows: i32 = UNKNOWN;
let writing: bool = false;

let nextWindow: i32 = 0;
/** The length of the part of the last window that lies beyond the seam, still to be sent. */
let beyondSeam: i32 = 0;
// What is left of the open window, in stored positions.
let x: i32 = 0;
let y: i32 = 0;
let width: i32 = 0;
let height: i32 = 0;
/** The rows of it that are painted in the free band. */
let paintedRows: i32 = 0;
/** The pixels in a row of bands that were exact in 12 bits. */
let exactPixels: i32 = 0;

export function forgetPanel(): void {
  scroll = Screen.scrollAxis == ScrollAxis.None ? 0 : UNKNOWN;
  depth = Screen.twelveBit ? UNKNOWN : 16;
  exactPixels = 0;
}

export function startSteps(): void {
  setColumns = setRows = UNKNOWN;
  nextWindow = beyondSeam = height = paintedRows = 0;
}

export function writeStep(kind: StepKind, value: i32): StepKind {
  store<u16>(STEP + Step.Kind, kind);
  store<u16>(STEP + Step.Flags, 0);
  store<u16>(STEP + Step.X, value);
  return kind;
}

/** Writes the plan's next step, and returns its kind. */
export function takeStep(list: usize): StepKind {
  if (scroll != Plan.scroll) return writeStep(StepKind.Scroll, (scroll = Plan.scroll));
  if (paintedRows == 0) {
    if (height == 0 && !openWindow()) return writeStep(StepKind.Done, 0);
    const shift = Screen.scrollSide() - scroll;
    paintedRows = bandRows(list, shift);
    paintShifted(list, shift, x, y, width, paintedRows, Band.free, width * 2);
    const best = chooseDepth(width * paintedRows);
    if (best != depth) {
      writing = false;
      return writeStep(StepKind.Depth, (depth = best));
    }
  }
  return sendBand();
}

function bandRows(list: usize, shift: i32): i32 {
  const rows = BAND_BYTES / 2 / width;
  if (height <= rows) return height;
  if (Screen.twelveBit && width & 1) return rows & ~1;
  if (!startsWithTileLayer(list)) return rows;
  // Bands that hold whole rows of tiles set each tile up once, and not twice.
  TileLayer.open(list + ListHeader.Size);
  if (rows % TileLayer.tileHeight != 0) return rows;
  const top = Screen.scrollAxis == ScrollAxis.Y ? (y + shift) % Screen.height : y;
  return rows - (max(TileLayer.scrollY + top, 0) % TileLayer.tileHeight);
}

function startsWithTileLayer(list: usize): bool {
  const entry = ListIndex.get(ListIndex.slot(list, ListHeader.Size));
  return entry != END && List.op(list + ListHeader.Size) == Op.TileLayer;
}

function openWindow(): bool {
  if (beyondSeam == 0 && nextWindow == Plan.windowCount) return false;
  const window = beyondSeam > 0 ? nextWindow - 1 : nextWindow++;
  x = Plan.edge(window, Edge.Left);
  y = Plan.edge(window, Edge.Top);
  width = Plan.edge(window, Edge.Right) - x;
  height = Plan.edge(window, Edge.Bottom) - y;

  const alongY = Screen.scrollAxis == ScrollAxis.Y;
  const side = Screen.scrollSide();
  const whole = alongY ? height : width;
  const start = beyondSeam > 0 || whole == side ? 0 : ((alongY ? y : x) + scroll) % side;
  const length = beyondSeam > 0 ? beyondSeam : min(whole, side - start);
  beyondSeam = beyondSeam > 0 ? 0 : whole - length;
  if (alongY) {
    y = start;
    height = length;
  } else {
    x = start;
    width = length;
  }
  // 12-bit pixels go in pairs.
  if (depth == 12 && width & height & 1 && width < Screen.width) x = min(x, Screen.width - ++width);
  writing = false;
  return true;
}

/** Goes over to 12 bits once that would have saved as much as going there and back costs. */
function chooseDepth(pixels: i32): i32 {
  if (!Screen.twelveBit) return 16;
  if (!isExactIn12Bits(pixels)) {
    exactPixels = 0;
    return 16;
  }
  if (depth == 12) return 12;
  exactPixels += pixels;
  return exactPixels / 4 > Screen.windowCost ? 12 : 16;
}

function sendBand(): StepKind {
  const pixels = width * paintedRows;
  if (depth == 12) packTo12Bits(pixels);
  let flags = 0;
  if (!writing) {
    const columns = x | (width << 16);
    const rows = y | (height << 16);
    flags = StepFlag.StartWrite;
    if (columns != setColumns) flags |= StepFlag.SetColumns;
    if (rows != setRows) flags |= StepFlag.SetRows;
    setColumns = columns;
    setRows = rows;
    writing = true;
  }
  writeStep(StepKind.Pixels, x);
  store<u16>(STEP + Step.Flags, flags);
  store<u16>(STEP + Step.Y, y);
  store<u16>(STEP + Step.Width, width);
  store<u16>(STEP + Step.Height, height);
  store<u32>(STEP + Step.Pixels, Band.free);
  store<u32>(STEP + Step.Length, (pixels * depth) >> 3);
  Band.swap();
  y += paintedRows;
  height -= paintedRows;
  paintedRows = 0;
  return StepKind.Pixels;
}
