import { Scene } from "../game/scene";
import { Screen } from "../graphics/screen";
import { Menu, NO_CHOICE } from "./menu";

/** A scene that is one menu in the middle of the screen, over the scene below: a pause menu. */
export abstract class MenuScene extends Scene {
  /** `menu` is shown until the scene ends. */
  constructor(readonly menu: Menu) {
    super();
    this.transparent = true;
  }

  /** Called with the index of the item that the player has chosen. */
  abstract onChoice(choice: i32): void;

  update(_dt: f32): void {
    const choice = this.menu.update();
    if (choice != NO_CHOICE) this.onChoice(choice);
  }

  draw(): void {
    this.menu.draw(Screen.width / 2, (Screen.height - this.menu.height) / 2);
  }
}
