import { Align, Audio, Game, Hud, log, Menu, Scene, Screen, Sound, Text, Theme } from "spritelet";
import { Fonts, Sounds } from "../generated/assets";
import { Play } from "./play";

/** Long enough that a last jump does not choose from the menu. */
const WAIT_TICKS: i32 = 45;

/** The score, over the run where it ended. */
abstract class Ending extends Scene {
  private readonly menu: Menu = new Menu(["Run again", "Title"]);
  private readonly coins: i32 = (<Play>Game.findScene("play")).fox.coins;

  constructor(
    private readonly heading: string,
    private readonly jingle: Sound,
  ) {
    super();
    this.transparent = true;
  }

  start(): void {
    Audio.playMusic(null);
    this.jingle.play();
  }

  update(_dt: f32): void {
    if (this.level.ticks < WAIT_TICKS) return;
    const choice = this.menu.update();
    if (choice >= 0) Game.goTo(choice == 0 ? "play" : "title");
  }

  draw(): void {
    const x = Screen.width / 2;
    const y = Screen.height / 2 - 56;
    const plain = Text.font;
    Hud.panel(x - 70, y, 140, 44);
    Text.font = Fonts.large;
    Text.draw(this.heading, x, y + 7, Theme.highlight, Align.Center);
    Text.font = plain;
    Text.labelled("Coins: ", this.coins, x, y + 27, Theme.text, Align.Center);
    if (this.level.ticks >= WAIT_TICKS) this.menu.draw(x, y + 46);
  }
}

/** The fox is home. */
export class Won extends Ending {
  constructor() {
    super("Home at last!", Sounds.win);
    log("The end");
  }
}

/** The fox has no lives left. */
export class Lost extends Ending {
  constructor() {
    super("Game over", Sounds.lose);
  }
}
