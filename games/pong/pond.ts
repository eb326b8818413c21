import { Draw, Repeat, Screen } from "spritelet";
import { Sprites } from "./generated/assets";

/** How much of the screen's top and bottom is dry land. */
export const BANK: i32 = 12;

/** Fills the screen with water between two banks. */
export function drawPond(): void {
  Draw.backdrop(Sprites.water, 0, 0, Repeat.Both);
  Draw.backdrop(Sprites.farBank, 0, 0);
  Draw.backdrop(Sprites.nearBank, 0, Screen.height - Sprites.nearBank.height);
}
