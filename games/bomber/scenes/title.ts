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
    drawTitle();
    this.menu.draw(Screen.width / 2, Screen.height / 2 + 14);
  }
}

/** The title picture, in the middle of the screen. */
export function drawTitle(): void {
  const picture = Sprites.title;
  Draw.sprite(
    picture,
    Screen.width / 2 - picture.width / 2,
    Screen.height / 2 - picture.height / 2,
  );
}
