// Finds the cells where two lists may differ, once the old picture has moved left by dx and up by
// dy. Commands that are equal in both, and in the same order, paint the same; any other is suspect.
// A poor matching costs only time, since the pixels of suspect cells are compared afterwards.

import {
  Command,
  LineCommand,
  ListHeader,
  Op,
  TileLayerCommand,
} from "../../interface/display-list";
import { Band, Region, SCRATCH_WORK, SCRATCH_WORK_BYTES } from "../arena";
import { List } from "../list";
import { END, ListIndex, NOWHERE } from "../list-index";
import { Screen } from "../screen";
import { CellMap, Cells } from "./cells";
import { markSlide, Slide } from "./slide-diff";
import { markChangedTiles } from "./tile-diff";

const BUCKETS: i32 = 128;
/** Keeps the time linear when many commands share a hash. */
const MOST_PROBES: i32 = 8;
/** How many commands from the end of a list may belong to a HUD. */
const MOST_FIXED_COMMANDS: i32 = 48;

let dx: i32 = 0;
let dy: i32 = 0;

/** A u16 for each bucket, then one for each entry of the old index: the next entry's number or 0. */
class Chains {
  @inline static get(link: i32): i32 {
    const table = Band.free + SCRATCH_WORK;
    return Region.get<u16>(table + link * 2, table, SCRATCH_WORK_BYTES);
  }

  @inline static set(link: i32, number: i32): void {
    const table = Band.free + SCRATCH_WORK;
    Region.set<u16>(table + link * 2, u16(number), table, SCRATCH_WORK_BYTES);
  }
}

/** Fills both cell maps. The edge that a scroll wraps round is left to the caller. */
export function markSuspectCells(old: usize, list: usize, shiftX: i32, shiftY: i32): void {
  dx = shiftX;
  dy = shiftY;
  Cells.clear(CellMap.Suspect);
  Cells.clear(CellMap.Urgent);
  if (List.u16(old + ListHeader.Background) != List.u16(list + ListHeader.Background)) {
    Cells.mark(CellMap.Suspect, 0, 0, Screen.width, Screen.height);
  }

  const oldEnd = chainCommands(old);
  let unmatched = ListIndex.slot(old, ListHeader.Size);
  let slot = ListIndex.slot(list, ListHeader.Size);
  let afterMatches = slot;
  for (let entry: i32; (entry = ListIndex.get(slot)) != END; slot += 4) {
    if (entry == NOWHERE) continue;
    const command = ListIndex.command(list, slot, entry);
    const match = findMatch(old, unmatched, command);
    if (match == 0) {
      Cells.markEntry(CellMap.Suspect, entry, 0, 0);
      continue;
    }
    markOld(unmatched, match);
    unmatched = match + 4;
    const before = commandAt(old, match);
    if (List.op(command) == Op.TileLayer) {
      markChangedTiles(before, command);
    } else if (List.x(before) - dx != List.x(command)) {
      markSlide(command, List.x(before) - dx - List.x(command));
      continue;
    }
    afterMatches = slot + 4;
  }
  markOld(unmatched, oldEnd);
  if (dx | dy) markFixed(old, unmatched, oldEnd, list, afterMatches, slot);
}

function commandAt(list: usize, slot: usize): usize {
  return ListIndex.command(list, slot, ListIndex.get(slot));
}

function markOld(slot: usize, end: usize): void {
  for (; slot < end; slot += 4) Cells.markEntry(CellMap.Suspect, ListIndex.get(slot), dx, dy);
}

/** Chains the old commands by hash, earliest first. Returns the slot of the list's END. */
function chainCommands(old: usize): usize {
  for (let bucket = 0; bucket < BUCKETS; bucket++) Chains.set(bucket, 0);
  const header = ListIndex.slot(old, 0);
  let end = header + 4;
  while (ListIndex.get(end) != END) end += 4;
  for (let slot = end - 4; slot > header; slot -= 4) {
    if (ListIndex.get(slot) == NOWHERE) continue;
    const bucket = bucketOf(commandAt(old, slot), dx, dy);
    const number = i32(slot - header) >> 2;
    Chains.set(BUCKETS + number, Chains.get(bucket));
    Chains.set(bucket, number);
  }
  return end;
}

function bucketOf(command: usize, shiftX: i32, shiftY: i32): i32 {
  let key = List.i32(command);
  if (List.op(command) == Op.TileLayer) key += List.u16(command + TileLayerCommand.Layer) << 8;
  else if (Slide.suits(command)) key += (List.y(command) - shiftY) * 262147;
  else key += (List.x(command) - shiftX) * 521 + (List.y(command) - shiftY) * 262147;
  return ((key * 0x61c88647) >>> 24) & (BUCKETS - 1);
}

/** The slot of the first old command, from `earliest` on, that equals `command`; or 0. */
function findMatch(old: usize, earliest: usize, command: usize): usize {
  const bucket = bucketOf(command, 0, 0);
  let number = Chains.get(bucket);
  for (let probes = 0; number != 0 && probes < MOST_PROBES;) {
    const slot = ListIndex.slot(old, 0) + number * 4;
    number = Chains.get(BUCKETS + number);
    if (slot < earliest) Chains.set(bucket, number);
    else if (paintsTheSame(commandAt(old, slot), command)) return slot;
    else probes++;
  }
  return 0;
}

/** This leaves out the changed and animated tiles of a tile layer, and the X of a slide. */
function paintsTheSame(old: usize, command: usize): bool {
  if (List.i32(old) != List.i32(command)) return false;
  const op = List.op(command);
  if (op == Op.TileLayer) {
    return (
      List.u16(old + TileLayerCommand.Layer) == List.u16(command + TileLayerCommand.Layer) &&
      List.i32(old + TileLayerCommand.ScrollX) + dx ==
        List.i32(command + TileLayerCommand.ScrollX) &&
      List.i32(old + TileLayerCommand.ScrollY) + dy == List.i32(command + TileLayerCommand.ScrollY)
    );
  }
  if (!movedAlong(old + Command.X, command + Command.X)) {
    if (List.y(old) - dy != List.y(command) || !Slide.suits(command)) return false;
  }
  let offset = Command.Y + 2;
  if (op == Op.Line) {
    if (!movedAlong(old + LineCommand.EndX, command + LineCommand.EndX)) return false;
    offset = LineCommand.Color;
  }
  // A text's length is compared before its payload.
  for (const size = List.size(command); offset < size; offset += 4) {
    if (List.i32(old + offset) != List.i32(command + offset)) return false;
  }
  return true;
}

function movedAlong(oldPoint: usize, point: usize): bool {
  return (
    List.i16(oldPoint) - dx == List.i16(point) && List.i16(oldPoint + 2) - dy == List.i16(point + 2)
  );
}

/** Marks as urgent what lies on top of all that scrolled, and has itself stayed in its place. */
function markFixed(
  old: usize,
  oldStart: usize,
  oldEnd: usize,
  list: usize,
  start: usize,
  end: usize,
): void {
  oldStart = max(oldStart, oldEnd - MOST_FIXED_COMMANDS * 4);
  for (let slot = max(start, end - MOST_FIXED_COMMANDS * 4); slot < end; slot += 4) {
    const entry = ListIndex.get(slot);
    if (entry == NOWHERE) continue;
    const command = ListIndex.command(list, slot, entry);
    for (let before = oldStart; before < oldEnd; before += 4) {
      const oldEntry = ListIndex.get(before);
      if (oldEntry == NOWHERE || !standsStill(commandAt(old, before), command)) continue;
      Cells.markEntry(CellMap.Urgent, entry, 0, 0);
      Cells.markEntry(CellMap.Urgent, oldEntry, dx, dy);
      break;
    }
  }
}

/** Aligned text keeps only its Y when its content changes. */
function standsStill(old: usize, command: usize): bool {
  const op = List.op(command);
  if (op != List.op(old) || op == Op.TileLayer || List.y(old) != List.y(command)) return false;
  return op == Op.Text || List.x(old) == List.x(command);
}
