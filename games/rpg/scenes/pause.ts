import { Game, Menu, MenuScene, SaveResult, Saves } from "spritelet";
import { Sounds } from "../generated/assets";
import { SLOT } from "./title";

/** The menu that Start opens, over the world. */
export class Pause extends MenuScene {
  constructor() {
    super(new Menu(["Resume", "Save game", "Quit"]));
  }

  onChoice(choice: i32): void {
    Sounds.select.play();
    if (choice == 0) Game.pop();
    if (choice == 1) this.save();
    if (choice == 2) Game.goTo("title");
  }

  private save(): void {
    const saved = Saves.saveScene(SLOT, Game.findScene("play")!) == SaveResult.Ok;
    this.menu.setLabel(1, saved ? "Saved" : "Save failed");
    if (saved) this.menu.selected = 0;
  }
}
