import { Align, Audio, Game, Hud, log, Menu, Scene, Screen, Text, Theme } from "spritelet";
import { Sounds } from "../generated/assets";
import { Party } from "../online/party";
import { Play } from "./play";

/** Long enough that a last bomb does not choose from the menu. */
const WAIT_TICKS: i32 = 45;
const ONLINE_TICKS: i32 = 240;
const VERDICTS: string[] = ["Red wins!", "Blue wins!", "Gold wins!", "Violet wins!"];

/** Who won, over the garden as the match left it. */
export class Ending extends Scene {
  private readonly menu: Menu = new Menu(["Rematch", "Title"]);
  private verdict: string = "";

  start(): void {
    const play = <Play>Game.findScene("play");
    const standing = play.standing;
    const won = (standing & play.humans) != 0;
    this.transparent = true;
    if (won) this.verdict = VERDICTS[ctz(standing)];
    else this.verdict = standing ? "The bots win" : "Nobody wins";
    Audio.playMusic(null);
    (won ? Sounds.win : Sounds.lose).play();
    if (won) log("The end");
  }

  update(_dt: f32): void {
    if (Party.online && this.level.ticks == ONLINE_TICKS) Game.goTo("lobby");
    if (this.level.ticks < WAIT_TICKS) return;
    const choice = this.menu.update();
    if (choice >= 0) Game.goTo(choice == 0 ? "play" : "title");
  }

  draw(): void {
    const x = Screen.width / 2;
    const y = Screen.height / 2 - 30;
    Hud.panel(x - 48, y, 96, 21);
    Text.draw(this.verdict, x, y + 5, Theme.highlight, Align.Center);
    if (this.level.ticks >= WAIT_TICKS && !Party.online) this.menu.draw(x, y + 23);
  }
}
