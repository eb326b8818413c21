import { nextLineStart } from "../assets/font";
import { Screen } from "../graphics/screen";
import { Align, drawRange, Text } from "../graphics/text";
import { Input } from "../input/input";
import { Pad } from "../input/pad";
import { Button } from "../interface/game";
import { Hud, Theme } from "./theme";

const LINES: i32 = 3;
const MARGIN: i32 = 4;
const PADDING: i32 = 7;
/** Keeps the last line clear of the "more" mark. */
const MARK_ROOM: i32 = 8;

/**
 * A box at the foot of the screen that types its text out, three lines at a time. A, B or a touch
 * finishes the page, and then turns it.
 */
export class Dialogue {
  private text: string = "";
  private speaker: string = "";
  private pageStart: i32 = 0;
  private typed: i32 = 0;
  /** Wrapped once a page, not on every tick. */
  private readonly lineEnds: StaticArray<i32> = new StaticArray<i32>(LINES);

  /** Whether there is text left to show. */
  get open(): bool {
    return this.pageStart < this.text.length;
  }

  /** Starts a text, with the speaker's name over it if there is one. */
  show(text: string, speaker: string = ""): void {
    this.text = text;
    this.speaker = speaker;
    this.turnTo(0);
  }

  /** Call it once a tick, for the first player or another pad. Returns whether it is still open. */
  update(otherPad: Pad | null = null): bool {
    const pad = otherPad ? otherPad : Input.player1;
    const pageEnd = unchecked(this.lineEnds[LINES - 1]);
    const pressed = pad.pressed(Button.A | Button.B) || Input.pointerPressed;
    if (this.typed < pageEnd) this.typed = pressed ? pageEnd : this.typed + 1;
    else if (pressed) this.turnTo(nextLineStart(this.text, pageEnd));
    return this.open;
  }

  /** Draws the box while it is open. */
  draw(): void {
    if (!this.open) return;
    const lineHeight = Text.font.lineHeight;
    const height = (LINES + i32(this.speaker.length > 0)) * lineHeight + PADDING * 2 - 2;
    const x = MARGIN + PADDING;
    let y = Screen.height - MARGIN - height;
    Hud.panel(MARGIN, y, Screen.width - MARGIN * 2, height);
    y += PADDING - 1;
    if (this.speaker.length) {
      Text.draw(this.speaker, x, y, Theme.highlight);
      y += lineHeight;
    }
    for (let line = 0, start = this.pageStart; line < LINES; line++, y += lineHeight) {
      const end = unchecked(this.lineEnds[line]);
      drawRange(this.text, start, min(end, this.typed), x, y, Theme.text, Align.Left);
      start = nextLineStart(this.text, end);
    }
    if (this.typed < unchecked(this.lineEnds[LINES - 1])) return;
    Text.draw("▼", Screen.width - x, y - lineHeight, Theme.highlight, Align.Right);
  }

  private turnTo(start: i32): void {
    this.pageStart = this.typed = start;
    const width = Screen.width - (MARGIN + PADDING) * 2 - MARK_ROOM;
    for (let line = 0; line < LINES; line++) {
      const end = Text.font.lineEnd(this.text, start, width);
      unchecked((this.lineEnds[line] = end));
      start = nextLineStart(this.text, end);
    }
  }
}
