import { ListHeader, Op } from "../../interface/display-list";
import { ScrollAxis } from "../../interface/renderer";
import { List } from "../list";
import { END, ListIndex } from "../list-index";
import { Screen } from "../screen";
import { Canvas } from "./canvas";
import { paintEllipse, paintLine, paintRectangle } from "./shapes";
import { fillRectangle } from "./span";
import { paintSprite } from "./sprite";
import { paintText } from "./text";
import { NO_BACKGROUND, paintTileLayer } from "./tiles";
import { paintTransformed } from "./transformed";

/**
 * Paints a rectangle of a list's picture into `target`, with the picture rotated along the scroll
 * axis: position p gets the picture's (p + shift) mod its length. `shift` is not negative.
 */
export function paintShifted(
  list: usize,
  shift: i32,
  left: i32,
  top: i32,
  width: i32,
  height: i32,
  target: usize,
  stride: i32,
): void {
  Canvas.stride = stride;
  if (Screen.scrollAxis == ScrollAxis.Y) {
    top = (top + shift) % Screen.height;
    const part = min(height, Screen.height - top);
    paintList(list, left, top, width, part, target);
    if (part < height) paintList(list, left, 0, width, height - part, target + part * stride);
  } else {
    left = (left + shift) % Screen.width;
    const part = min(width, Screen.width - left);
    paintList(list, left, top, part, height, target);
    if (part < width) paintList(list, 0, top, width - part, height, target + part * 2);
  }
}

function paintList(list: usize, left: i32, top: i32, width: i32, height: i32, target: usize): void {
  Canvas.clip(left, top, left + width, top + height);
  Canvas.origin = target - top * Canvas.stride - left * 2;
  const query = ListIndex.query(left, top, left + width, top + height);
  // The background waits for the first command, since a tile layer usually hides all of it.
  let background = Canvas.panelColor(List.u16(list + ListHeader.Background));
  for (let slot = ListIndex.slot(list, ListHeader.Size); ; slot += 4) {
    slot = ListIndex.search(slot, query);
    const entry = ListIndex.get(slot);
    const command = ListIndex.command(list, slot, entry);
    if (entry != END && List.op(command) == Op.TileLayer) {
      paintTileLayer(command, List.i32(list + ListHeader.Clock), background);
    } else {
      if (background != NO_BACKGROUND) {
        fillRectangle(left, top, left + width, top + height, background);
      }
      if (entry == END) return;
      paintCommand(command);
    }
    background = NO_BACKGROUND;
  }
}

function paintCommand(command: usize): void {
  const op = List.op(command);
  if (op == Op.Sprite) paintSprite(command);
  else if (op == Op.Text) paintText(command);
  else if (op == Op.Rectangle) paintRectangle(command);
  else if (op == Op.TransformedSprite) paintTransformed(command);
  else if (op == Op.Ellipse) paintEllipse(command);
  else paintLine(command);
}
