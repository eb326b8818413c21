import { Game, Menu, SaveResult, Saves, Scene, Screen } from "spritelet";
import { Sounds } from "../generated/assets";
import { SLOT } from "./title";

/** The menu that Start opens, over the world. */
export class Pause extends Scene {
  private readonly menu: Menu = new Menu(["Resume", "Save game", "Quit"]);

  start(): void {
    this.transparent = true;
  }

  update(_dt: f32): void {
    const choice = this.menu.update();
    if (choice >= 0) Sounds.select.play();
    if (choice == 0) Game.pop();
    if (choice == 1) this.save();
    if (choice == 2) Game.goTo("title");
  }

  draw(): void {
    this.menu.draw(Screen.width / 2, (Screen.height - this.menu.height) / 2);
  }

  private save(): void {
    const saved = Saves.saveScene(SLOT, Game.findScene("play")!) == SaveResult.Ok;
    this.menu.setLabel(1, saved ? "Saved" : "Save failed");
    if (saved) this.menu.selected = 0;
  }
}
