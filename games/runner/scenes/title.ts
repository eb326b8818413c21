import { Align, Audio, Blinds, Draw, Game, Menu, Scene, Screen, Text } from "spritelet";
import { Sounds, Sprites } from "../generated/assets";

/** The title picture. */
export class Title extends Scene {
  private readonly menu: Menu = new Menu(["Start"]);

  start(): void {
    Audio.playMusic(Sounds.theme, 0.5);
  }

  update(_dt: f32): void {
    if (this.menu.update() != 0) return;
    Sounds.select.play();
    Game.goTo("play", new Blinds());
  }

  draw(): void {
    const x = Screen.width / 2;
    const y = Screen.height / 2;
    Draw.sprite(Sprites.title, x - Sprites.title.width / 2, y - Sprites.title.height / 2);
    Text.draw("← → run     A jump", x, y - 14, 0x223366, Align.Center);
    this.menu.draw(x, y + 12);
  }
}
