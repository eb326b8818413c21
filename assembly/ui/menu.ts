import { Align, Text } from "../graphics/text";
import { Input } from "../input/input";
import { Pad } from "../input/pad";
import { Fault } from "../interface/faults";
import { Button } from "../interface/game";
import { raise } from "../support/fault";
import { Hud, Theme } from "./theme";

/** What `Menu.update` returns while nothing is chosen. */
export const NO_CHOICE: i32 = -1;

const PADDING: i32 = 6;
const MARKER_ROOM: i32 = 12;
const ROW_GAP: i32 = 3;

/** A list of up to 32 choices in a panel. Up and down select; A, Start or a touch chooses. */
export class Menu {
  /** The index of the selected item. */
  selected: i32 = 0;
  /** The panel's width. It starts as wide as the widest item needs. */
  width: i32 = 0;
  private disabled: i32 = 0;
  // Where it was last drawn, for the pointer.
  private left: i32 = i32.MAX_VALUE;
  private top: i32 = 0;

  /** `items` are the labels. */
  constructor(private readonly items: string[]) {
    if (<u32>(items.length - 1) >= 32) raise(Fault.BadMenuLength, items.length);
    let widest = 0;
    for (let index = 0; index < items.length; index++) {
      widest = max(widest, Text.font.widthOf(items[index]));
    }
    this.width = widest + (PADDING + MARKER_ROOM) * 2;
  }

  /** The panel's height. */
  get height(): i32 {
    return this.items.length * rowHeight() - ROW_GAP + PADDING * 2;
  }

  /** Changes an item's text. */
  setLabel(index: i32, label: string): void {
    // Reading checks the index. Assigning would bring in all the code that grows an array.
    if (this.items[index] == label) return;
    store<string>(this.items.dataStart + (index << 2), label);
    __link(changetype<usize>(this.items), changetype<usize>(label), true);
  }

  /** Greys an item out, or brings it back. */
  setEnabled(index: i32, enabled: bool): void {
    this.disabled = enabled ? this.disabled & ~(1 << index) : this.disabled | (1 << index);
    if (!this.isEnabled(this.selected)) this.select(1);
  }

  /** Call it once a tick, for the first player or another pad. Returns the choice, or NO_CHOICE. */
  update(otherPad: Pad | null = null): i32 {
    const pad = otherPad ? otherPad : Input.player1;
    if (pad.repeated(Button.Down)) this.select(1);
    if (pad.repeated(Button.Up)) this.select(this.items.length - 1);
    if (Input.pointerPressed && <u32>(Input.pointerX - this.left) < <u32>this.width) {
      const index = <i32>(<u32>(Input.pointerY - this.top) / <u32>rowHeight());
      if (this.isEnabled(index)) return (this.selected = index);
    }
    const chosen = pad.pressed(Button.A | Button.Start) && this.isEnabled(this.selected);
    return chosen ? this.selected : NO_CHOICE;
  }

  /** Draws it, by the middle of its top edge. */
  draw(centerX: i32, y: i32): void {
    this.left = centerX - (this.width >> 1);
    this.top = y + PADDING - (ROW_GAP >> 1);
    Hud.panel(this.left, y, this.width, this.height);
    for (let index = 0; index < this.items.length; index++) {
      const rowY = y + PADDING + index * rowHeight();
      const color = index == this.selected ? Theme.highlight : Theme.text;
      const enabled = this.isEnabled(index);
      Text.draw(this.items[index], centerX, rowY, enabled ? color : Theme.disabled, Align.Center);
      if (enabled && index == this.selected) Text.draw("▶", this.left + PADDING + 2, rowY, color);
    }
  }

  private isEnabled(index: i32): bool {
    return <u32>index < <u32>this.items.length && !((this.disabled >> index) & 1);
  }

  private select(step: i32): void {
    for (let tries = this.items.length; tries; tries--) {
      this.selected = (this.selected + step) % this.items.length;
      if (this.isEnabled(this.selected)) return;
    }
  }
}

function rowHeight(): i32 {
  return Text.font.lineHeight + ROW_GAP;
}
