// Shows what is wrong with a board file, and names the setting of its "panel" to change.

import { Align, Button, Draw, Game, Input, Scene, Screen, Text, Tone } from "spritelet";

const BLACK = 0x000000;
const WHITE = 0xffffff;
const GREY = 0x808080;
const YELLOW = 0xffff00;

/** Narrow enough for a 128-pixel screen, and for the top of a round one. */
const CARD_WIDTH = 120;
const MARK_SPACING = 10;
const ALL_BUTTONS = 0xff;
const ROUND_SIDE = 240;

/** In the order to mend them: an inverted picture has wrong colours too. */
const SYMPTOMS: StaticArray<string> = [
  "Not black?",
  "RED blue?",
  "Turned?",
  "Mirrored?",
  "Edge cut?",
];
const SETTINGS: StaticArray<string> = ["invert", "colorOrder", "rotation", "mirror", "offsetX/Y"];
const BAR_NAMES: StaticArray<string> = ["RED", "GREEN", "BLUE"];
const BUTTON_NAMES: StaticArray<string> = ["▲", "▼", "◀", "▶", "A", "B", "St", "Se"];

const beep: Tone = { frequency: 880 };

class TestCard extends Scene {
  update(_dt: f32): void {
    if (Input.player1.pressed(<Button>ALL_BUTTONS) || Input.pointerPressed) beep.play();
  }

  draw(): void {
    const roomy = Screen.height >= 120;
    const line = roomy ? 12 : 9;
    const barHeight = roomy ? 20 : 10;
    const left = (Screen.width - CARD_WIDTH) / 2;
    // Above the middle, clear of an on-screen pad.
    let y = (Screen.height - 7 * line - barHeight) / 3;

    Draw.rectangle(0, 0, Screen.width, Screen.height, BLACK);
    drawFrame();
    Text.draw("▲ TOP ▲", Screen.width / 2, y, WHITE, Align.Center);
    y += line + 1;
    drawBars(left, y, barHeight);
    y += barHeight + (roomy ? 2 : 0);
    for (let row = 0; row < SYMPTOMS.length; row++, y += line) {
      Text.draw(SYMPTOMS[row], left, y, WHITE);
      Text.draw(SETTINGS[row], left + CARD_WIDTH, y, YELLOW, Align.Right);
    }
    drawButtons(left, y);
    if (Input.pointerHeld) Draw.circle(Input.pointerX, Input.pointerY, 6, YELLOW, false);
  }
}

/** The outermost pixels, with marks from which to count a wrong offset. */
function drawFrame(): void {
  const width = Screen.width;
  const height = Screen.height;
  // A round glass hides all of the frame but this.
  if (width == ROUND_SIDE && height == ROUND_SIDE) Draw.ellipse(0, 0, width, height, GREY, false);
  for (let x = MARK_SPACING; x < width; x += MARK_SPACING) {
    Draw.rectangle(x, 0, 1, 3, WHITE);
    Draw.rectangle(x, height - 3, 1, 3, WHITE);
  }
  for (let y = MARK_SPACING; y < height; y += MARK_SPACING) {
    Draw.rectangle(0, y, 3, 1, WHITE);
    Draw.rectangle(width - 3, y, 3, 1, WHITE);
  }
  Draw.rectangle(0, 0, width, height, WHITE, false);
}

function drawBars(left: i32, y: i32, height: i32): void {
  const width = CARD_WIDTH / BAR_NAMES.length;
  for (let bar = 0; bar < BAR_NAMES.length; bar++) {
    const x = left + bar * width;
    Draw.rectangle(x, y, width, height, 0xff0000 >> (bar * 8));
    const ink = BAR_NAMES[bar] == "GREEN" ? BLACK : WHITE;
    Text.draw(BAR_NAMES[bar], x + width / 2, y + height / 2 - 5, ink, Align.Center);
  }
}

function drawButtons(left: i32, y: i32): void {
  const width = CARD_WIDTH / BUTTON_NAMES.length;
  for (let bit = 0; bit < BUTTON_NAMES.length; bit++) {
    const x = left + bit * width;
    const held = Input.player1.held(<Button>(1 << bit));
    if (held) Draw.rectangle(x, y + 1, width, 9, YELLOW);
    Text.draw(BUTTON_NAMES[bit], x + width / 2, y, held ? BLACK : GREY, Align.Center);
  }
}

Game.addScene<TestCard>("card");
