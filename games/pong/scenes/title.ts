import { Audio, Blinds, Draw, Game, Menu, Random, Scene, Screen } from "spritelet";
import { Sounds, Sprites } from "../generated/assets";
import { drawPond } from "../pond";
import { Play } from "./play";

/** The choice of opponent. */
export class Title extends Scene {
  private readonly menu: Menu = new Menu(["One player", "Two players"]);

  start(): void {
    Audio.playMusic(Sounds.theme);
  }

  update(_dt: f32): void {
    const choice = this.menu.update();
    if (choice < 0) return;
    Sounds.select.play();
    Play.twoPlayers = choice == 1;
    Random.state = Game.ticks;
    Game.goTo("play", new Blinds());
  }

  draw(): void {
    drawPond();
    Draw.sprite(Sprites.logo, (Screen.width - Sprites.logo.width) / 2, Screen.height / 2 - 44);
    this.menu.draw(Screen.width / 2, Screen.height / 2 + 6);
  }
}
