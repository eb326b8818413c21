import { DrawFlag, LineCommand, ShapeCommand } from "../../interface/display-list";
import { List } from "../list";
import { Canvas } from "./canvas";
import { fillRectangle } from "./span";

export function paintRectangle(command: usize): void {
  const left = List.x(command);
  let top = List.y(command);
  const right = left + List.u16(command + ShapeCommand.Width);
  const bottom = top + List.u16(command + ShapeCommand.Height);
  const color = Canvas.panelColor(List.u16(command + ShapeCommand.Color));
  if (List.flags(command) & DrawFlag.Outline) {
    fillRectangle(left, top, right, top + 1, color);
    fillRectangle(left, top, left + 1, bottom, color);
    fillRectangle(right - 1, top, right, bottom, color);
    top = bottom - 1;
  }
  fillRectangle(left, top, right, bottom, color);
}

/** An ellipse has the pixels whose centres lie in it; its outline, those beside one that does not. */
export function paintEllipse(command: usize): void {
  const left = List.x(command);
  const top = List.y(command);
  const width = List.u16(command + ShapeCommand.Width);
  const height = List.u16(command + ShapeCommand.Height);
  const right = left + width;
  const color = Canvas.panelColor(List.u16(command + ShapeCommand.Color));
  const bottom = min(top + height, Canvas.bottom);
  let y = max(top, Canvas.top);
  let above = ellipseInset(width, height, y - top - 1);
  let inset = ellipseInset(width, height, y - top);
  for (; y < bottom; y++) {
    const below = ellipseInset(width, height, y - top + 1);
    if (List.flags(command) & DrawFlag.Outline) {
      const inner = min(max(inset + 1, max(above, below)), (width + 1) >> 1);
      fillRectangle(left + inset, y, left + inner, y + 1, color);
      fillRectangle(right - inner, y, right - inset, y + 1, color);
    } else {
      fillRectangle(left + inset, y, right - inset, y + 1, color);
    }
    above = inset;
    inset = below;
  }
}

/** How many pixels at each end of a row lie outside the ellipse. */
function ellipseInset(width: u32, height: u32, row: u32): i32 {
  let high = (width + 1) >> 1;
  if (row >= height) return high;
  const y = u32(abs(i32(row * 2 + 1 - height)));
  const limit = u64(width * width) * u64(height * height - y * y);
  let low: u32 = 0;
  while (low < high) {
    const middle = (low + high) >> 1;
    const x = u64((width - 1 - middle * 2) * height);
    if (x * x <= limit) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** One pixel for each step along the longer axis, at the nearest place on the other. */
export function paintLine(command: usize): void {
  const x = List.x(command);
  const y = List.y(command);
  const dx = List.i16(command + LineCommand.EndX) - x;
  const dy = List.i16(command + LineCommand.EndY) - y;
  const color = Canvas.panelColor(List.u16(command + LineCommand.Color));
  const steep = abs(dy) > abs(dx);
  const start = steep ? y : x;
  const along = steep ? dy : dx;
  const across = steep ? dx : dy;
  const steps = u32(max(abs(along), 1));
  const first = max(start + min(along, 0), steep ? Canvas.top : Canvas.left);
  const end = min(start + max(along, 0) + 1, steep ? Canvas.bottom : Canvas.right);
  for (let at = first; at < end; at++) {
    const aside = i32((u32(abs(at - start) * abs(across)) + (steps >> 1)) / steps);
    const pixelX = steep ? x + (dx < 0 ? -aside : aside) : at;
    const pixelY = steep ? at : y + (dy < 0 ? -aside : aside);
    if (pixelX < Canvas.left || pixelX >= Canvas.right) continue;
    if (pixelY < Canvas.top || pixelY >= Canvas.bottom) continue;
    Canvas.put(Canvas.address(pixelX, pixelY), color);
  }
}
