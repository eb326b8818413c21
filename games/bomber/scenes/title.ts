import { Audio, Blinds, Draw, Game, Menu, Random, Scene, Screen } from "spritelet";
import { Sounds, Sprites } from "../generated/assets";
import { Play } from "./play";

/** The title picture, and the choice of how many play. */
export class Title extends Scene {
  private readonly menu: Menu = new Menu(["One player", "Two players"]);

  start(): void {
    Audio.playMusic(Sounds.theme, 0.5);
  }

  update(_dt: f32): void {
    const choice = this.menu.update();
    if (choice < 0) return;
    Sounds.select.play();
    Play.players = choice + 1;
    Random.state = Game.ticks;
    Game.goTo("play", new Blinds());
  }

  draw(): void {
    const x = Screen.width / 2;
    const y = Screen.height / 2;
    Draw.sprite(Sprites.title, x - Sprites.title.width / 2, y - Sprites.title.height / 2);
    this.menu.draw(x, y + 14);
  }
}
