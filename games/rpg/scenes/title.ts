import {
  Align,
  Audio,
  Blinds,
  Draw,
  Game,
  Menu,
  SaveResult,
  Saves,
  Scene,
  Screen,
  Text,
} from "spritelet";
import { Sounds, Sprites } from "../generated/assets";

/** The game's one save slot. */
export const SLOT: string = "journey";

/** The title picture, with a new game or the saved one to choose. */
export class Title extends Scene {
  private readonly menu: Menu = new Menu(["Continue", "New game"]);
  private readonly save: SaveResult = Saves.checkScene(SLOT);

  start(): void {
    this.menu.setEnabled(0, this.save == SaveResult.Ok);
    Audio.playMusic(Sounds.woods);
  }

  update(_dt: f32): void {
    const choice = this.menu.update();
    if (choice >= 0) Sounds.select.play();
    if (choice == 0) Saves.loadScene(SLOT);
    if (choice == 1) Game.goTo("play", new Blinds());
  }

  draw(): void {
    const x = Screen.width / 2;
    const y = Screen.height / 2;
    drawTitle();
    this.menu.draw(x, y + 14);
    if (this.save == SaveResult.Ok || this.save == SaveResult.Missing) return;
    Text.draw("The save cannot be read.", x, y + 54, 0xffeedd, Align.Center);
  }
}

/** The title picture, in the middle of the screen. */
export function drawTitle(): void {
  const picture = Sprites.title;
  Draw.sprite(picture, (Screen.width - picture.width) >> 1, (Screen.height - picture.height) >> 1);
}
