import { Game, Menu, Scene, Screen } from "spritelet";
import { Sounds } from "../generated/assets";

/** The menu that Start opens, over the match. */
export class Pause extends Scene {
  private readonly menu: Menu = new Menu(["Resume", "Start again", "Quit to title"]);

  start(): void {
    this.transparent = true;
  }

  update(_dt: f32): void {
    const choice = this.menu.update();
    if (choice >= 0) Sounds.select.play();
    if (choice == 0) Game.pop();
    if (choice == 1) Game.goTo("play");
    if (choice == 2) Game.goTo("title");
  }

  draw(): void {
    this.menu.draw(Screen.width / 2, (Screen.height - this.menu.height) / 2);
  }
}
