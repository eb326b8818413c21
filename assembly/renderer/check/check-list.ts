// Checks a display list, indexes it, and adds up the work of drawing it. A unit of work is about
// one filled pixel; the weights follow what the painters spend.

import { AssetKind, Glyph, MapHeader, MapLayer } from "../../interface/assets";
import {
  Command,
  DrawFlag,
  LineCommand,
  ListHeader,
  MAX_DISPLAY_LIST_BYTES,
  MAX_TEXT_SCALE,
  Op,
  ShapeCommand,
  TextCommand,
  TileChange,
  TileLayerCommand,
} from "../../interface/display-list";
import { MAX_WORK_PER_PIXEL, RendererResult } from "../../interface/renderer";
import { Box } from "../box";
import { List, TEXT_X_HIGH } from "../list";
import { END, ListIndex, NOWHERE } from "../list-index";
import { Pack } from "../pack";
import { measureGlyph } from "../paint/text";
import { measureTransformed } from "../paint/transformed";
import { Screen } from "../screen";
import { TileLayer } from "../tile-layer";

const BAD: i32 = -1;
const PICTURE_WORK: i32 = 4;
const COMPUTED_PIXEL_WORK: i32 = 16;
const ROW_WORK_PIXELS: i32 = 16;
/** Finding the ends of an ellipse's row takes as long as this many runs. */
const ELLIPSE_RUNS: i32 = 4;
const PICTURE_START_WORK: i32 = 96;
/** Beyond any map, yet far from overflow. */
const FARTHEST_SCROLL: i32 = 1 << 30;

let mostWork: i32 = 0;

/** Returns a RendererResult. */
export function checkList(list: usize, length: i32): i32 {
  if (length < ListHeader.Size || length > MAX_DISPLAY_LIST_BYTES) return 1;
  mostWork = max(Screen.width * Screen.height, 320 * 240) * MAX_WORK_PER_PIXEL;
  for (let offset: i32 = ListHeader.Size, total = 0; offset < length;) {
    const command = list + offset;
    if (offset + Command.Size > length) return 1 + offset;
    const next = offset + List.size(command);
    if (next > length) return 1 + offset;
    const work = checkCommand(command);
    if (work == BAD || (total += work) > mostWork) return 1 + offset;

    let slot = ListIndex.slot(list, offset);
    const entry = Box.clip()
      ? ListIndex.entry(offset, Box.left, Box.top, Box.right, Box.bottom)
      : NOWHERE;
    ListIndex.set(slot, entry);
    while ((slot += 4) < ListIndex.slot(list, next)) ListIndex.set(slot, NOWHERE);
    offset = next;
  }
  ListIndex.set(ListIndex.slot(list, length), END);
  return RendererResult.Ok;
}

/** Returns the command's work or BAD, and leaves its bounds in the Box. */
function checkCommand(command: usize): i32 {
  const op = List.op(command);
  if (op == Op.Sprite || op == Op.TransformedSprite) return checkSprite(command);
  if (op == Op.TileLayer) return checkTileLayer(command);
  if (op == Op.Text) return checkText(command);
  const x = List.x(command);
  const y = List.y(command);
  if (op == Op.Line) {
    const endX = List.i16(command + LineCommand.EndX);
    const endY = List.i16(command + LineCommand.EndY);
    Box.set(min(x, endX), min(y, endY), max(x, endX) + 1, max(y, endY) + 1);
    return Box.visibleArea() / 4;
  }
  if (op != Op.Rectangle && op != Op.Ellipse) return BAD;
  const width = List.u16(command + ShapeCommand.Width);
  Box.set(x, y, x + width, y + List.u16(command + ShapeCommand.Height));
  return op == Op.Ellipse ? pictureWork(ELLIPSE_RUNS) : Box.visibleArea();
}

function checkSprite(command: usize): i32 {
  Box.set(0, 0, 0, 0);
  if (List.asset(command) == 0) return 0;
  if (!Pack.hasAsset(List.asset(command), AssetKind.Sprite)) return BAD;
  const bitmap = List.bitmap(command);
  if (List.op(command) == Op.TransformedSprite) {
    measureTransformed(command);
    return Box.visibleArea() * (COMPUTED_PIXEL_WORK + Pack.mostRuns(bitmap) * 3);
  }
  const x = List.x(command);
  const y = List.y(command);
  Box.set(x, y, x + Pack.width(bitmap), y + Pack.height(bitmap));
  let copies = 1;
  if (List.flags(command) & DrawFlag.RepeatX) {
    Box.set(0, Box.top, Screen.width, Box.bottom);
    copies *= Screen.width / Pack.width(bitmap) + 1;
  }
  if (List.flags(command) & DrawFlag.RepeatY) {
    Box.set(Box.left, 0, Box.right, Screen.height);
    copies *= Screen.height / Pack.height(bitmap) + 1;
  }
  return pictureWork(Pack.mostRuns(bitmap)) + copies * PICTURE_START_WORK;
}

/** Painting any part of a row may step through all the runs of a segment, even a narrow part. */
function pictureWork(mostRuns: i32): i32 {
  if (!Box.clip()) return 0;
  return (
    (Box.right - Box.left + ROW_WORK_PIXELS) * (Box.bottom - Box.top) * (PICTURE_WORK + mostRuns)
  );
}

function checkTileLayer(command: usize): i32 {
  if (!Pack.hasAsset(List.asset(command), AssetKind.Map)) return BAD;
  const map = Pack.asset(List.asset(command));
  const layer = List.u16(command + TileLayerCommand.Layer);
  if (layer >= Pack.u16(map + MapHeader.LayerCount)) return BAD;
  if (Pack.u16(map + MapHeader.Size + layer * MapLayer.Size + MapLayer.Sprite) != 0) return BAD;
  limitScroll(command + TileLayerCommand.ScrollX);
  limitScroll(command + TileLayerCommand.ScrollY);
  TileLayer.open(command);

  let previous = -1;
  for (let change = TileLayer.changes; change < TileLayer.changesEnd; change += TileChange.Size) {
    if (TileLayer.key(change) <= previous) return BAD;
    if (u32(List.u16(change + TileChange.Tile)) >= Pack.tileCount) return BAD;
    previous = TileLayer.key(change);
  }
  const left = -TileLayer.scrollX;
  const top = -TileLayer.scrollY;
  const width = TileLayer.tileWidth;
  const height = TileLayer.tileHeight;
  Box.set(left, top, left + TileLayer.columns * width, top + TileLayer.rows * height);
  const cells = Box.visibleArea() / (min(width, 8) * min(height, 8));
  return pictureWork(Pack.mostTileRuns) + cells * (PICTURE_START_WORK + Pack.mostTileFrames);
}

function limitScroll(field: usize): void {
  List.set<i32>(field, max(-FARTHEST_SCROLL, min(List.i32(field), FARTHEST_SCROLL)));
}

function checkText(command: usize): i32 {
  const scale = List.u16(command + TextCommand.Scale);
  if (scale < 1 || scale > MAX_TEXT_SCALE) return BAD;
  if (!Pack.hasAsset(List.asset(command), AssetKind.Font)) return BAD;
  const font = Pack.asset(List.asset(command));
  const length = List.u16(command + TextCommand.Length);
  let pen = alignText(command, font, length, scale);
  let left = Screen.width;
  let top = Screen.height;
  let right = 0;
  let bottom = 0;
  let work = 0;
  for (let i = 0; i < length && work <= mostWork; i++) {
    const glyph = Pack.glyph(font, List.u16(command + Command.Size + i * 2));
    measureGlyph(glyph, pen, List.y(command), scale);
    pen += Pack.u8(glyph + Glyph.Advance) * scale;
    const area = Box.visibleArea();
    if (area == 0) continue;
    work += area * COMPUTED_PIXEL_WORK;
    left = min(left, Box.left);
    top = min(top, Box.top);
    right = max(right, Box.right);
    bottom = max(bottom, Box.bottom);
  }
  Box.set(left, top, right, bottom);
  // Painting any part of the line steps through all of its glyphs.
  return work + (Box.visibleArea() / 8) * length;
}

/** Moves the command's X to the line's left end, and returns that. */
function alignText(command: usize, font: usize, length: i32, scale: i32): i32 {
  const flags = List.flags(command);
  let width = 0;
  if (flags & (DrawFlag.AlignCenter | DrawFlag.AlignRight)) {
    for (let i = 0; i < length; i++) {
      const glyph = Pack.glyph(font, List.u16(command + Command.Size + i * 2));
      width += Pack.u8(glyph + Glyph.Advance) * scale;
    }
  }
  const pen = List.x(command) - (flags & DrawFlag.AlignCenter ? width >> 1 : width);
  List.set<i16>(command + Command.X, i16(pen));
  List.set<i16>(command + TEXT_X_HIGH, i16((pen - i16(pen)) >> 16));
  return pen;
}
