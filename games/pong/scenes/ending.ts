import { Align, Audio, Game, Hud, log, Menu, Scene, Screen, Text, Theme } from "spritelet";
import { Sounds } from "../generated/assets";
import { Play } from "./play";

/** Who won, over the final score. */
export class Ending extends Scene {
  private readonly menu: Menu = new Menu(["Rematch", "Title"]);
  private verdict: string = "";

  start(): void {
    const match = <Play>Game.findScene("play");
    const leftWon = match.left.score > match.right.score;
    const lost = !leftWon && !Play.twoPlayers;
    this.transparent = true;
    this.verdict = lost ? "You lose" : leftWon ? "Red wins!" : "Purple wins!";
    Audio.playMusic(null);
    (lost ? Sounds.lose : Sounds.win).play();
    if (!lost) log("The end");
  }

  update(_dt: f32): void {
    const choice = this.menu.update();
    if (choice >= 0) Game.goTo(choice == 0 ? "play" : "title");
  }

  draw(): void {
    const x = Screen.width / 2;
    const y = Screen.height / 2 - 6;
    Hud.panel(x - 48, y, 96, 21);
    Text.draw(this.verdict, x, y + 5, Theme.highlight, Align.Center);
    this.menu.draw(x, y + 23);
  }
}
