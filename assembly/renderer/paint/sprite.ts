import { DrawFlag, SpriteCommand } from "../../interface/display-list";
import { List } from "../list";
import { Pack } from "../pack";
import { OWN_COLORS, paintBitmap } from "./bitmap";
import { Canvas } from "./canvas";
import { PlainRuns } from "./plain-runs";

export function paintSprite(command: usize): void {
  const bitmap = List.bitmap(command);
  const flags = List.flags(command);
  let left = List.x(command);
  let top = List.y(command);
  if (flags <= DrawFlag.FlipX) {
    if (PlainRuns.tryPaint(bitmap, left, top, flags != 0)) return;
  }
  const color =
    flags & DrawFlag.Silhouette
      ? Canvas.panelColor(List.u16(command + SpriteCommand.Color))
      : OWN_COLORS;
  if (!(flags & (DrawFlag.RepeatX | DrawFlag.RepeatY))) {
    paintBitmap(bitmap, left, top, flags, color);
    return;
  }
  const width = Pack.width(bitmap);
  const height = Pack.height(bitmap);
  const right = flags & DrawFlag.RepeatX ? Canvas.right : left + 1;
  const bottom = flags & DrawFlag.RepeatY ? Canvas.bottom : top + 1;
  if (flags & DrawFlag.RepeatX) left = firstCopy(left, width, Canvas.left);
  if (flags & DrawFlag.RepeatY) top = firstCopy(top, height, Canvas.top);
  for (let y = top; y < bottom; y += height) {
    for (let x = left; x < right; x += width) paintBitmap(bitmap, x, y, flags, color);
  }
}

/** Where the copy that covers `edge` starts. */
export function firstCopy(start: i32, period: i32, edge: i32): i32 {
  const into = (edge - start) % period;
  return edge - (into < 0 ? into + period : into);
}
