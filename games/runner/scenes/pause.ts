import { Game, Menu, MenuScene } from "spritelet";
import { Sounds } from "../generated/assets";

/** The menu that Start opens, over the run. */
export class Pause extends MenuScene {
  constructor() {
    super(new Menu(["Resume", "Start again", "Quit to title"]));
  }

  onChoice(choice: i32): void {
    Sounds.select.play();
    if (choice == 0) Game.pop();
    if (choice == 1) Game.goTo("play");
    if (choice == 2) Game.goTo("title");
  }
}
