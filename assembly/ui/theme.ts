import { Draw } from "../graphics/draw";

/** The colours of menus, dialogue boxes, panels and bars. Change them once, at the top level. */
export class Theme {
  /** The inside of a panel, and the empty part of a bar. */
  static panel: i32 = 0x222244;
  /** The line round a panel. */
  static border: i32 = 0xeeeedd;
  /** The line outside that, and round a bar. */
  static outline: i32 = 0x111122;
  /** Plain text. */
  static text: i32 = 0xeeeedd;
  /** The chosen item, and a speaker's name. */
  static highlight: i32 = 0xffdd55;
  /** An item that cannot be chosen. */
  static disabled: i32 = 0x777799;
}

/** Pieces of a HUD, in the theme's colours. */
export class Hud {
  /** A box with a border and cut corners. */
  static panel(x: i32, y: i32, width: i32, height: i32): void {
    Draw.rectangle(x + 1, y, width - 2, height, Theme.outline);
    Draw.rectangle(x, y + 1, width, height - 2, Theme.outline);
    Draw.rectangle(x + 2, y + 1, width - 4, height - 2, Theme.border);
    Draw.rectangle(x + 1, y + 2, width - 2, height - 4, Theme.border);
    Draw.rectangle(x + 2, y + 2, width - 4, height - 4, Theme.panel);
  }

  /** An outlined bar, filled by `value` out of `maximum`. Any value above zero shows. */
  static bar(x: i32, y: i32, width: i32, height: i32, value: i32, maximum: i32, color: i32): void {
    const inner = width - 2;
    const part = <f32>min(value, maximum) / <f32>max(maximum, 1);
    Draw.rectangle(x, y, width, height, Theme.outline);
    Draw.rectangle(x + 1, y + 1, inner, height - 2, Theme.panel);
    Draw.rectangle(x + 1, y + 1, max(i32(value > 0), <i32>(part * <f32>inner)), height - 2, color);
  }
}
