import {
  Align,
  Audio,
  Button,
  Draw,
  Game,
  Hud,
  Input,
  log,
  Scene,
  Screen,
  Sound,
  Text,
  Theme,
} from "spritelet";
import { Sounds, Sprites } from "../generated/assets";
import { drawTitle } from "./title";

/** Long enough that a last swing of the sword does not dismiss it. */
const WAIT_TICKS: i32 = 60;

/** A last word, and then back to the title. */
abstract class Ending extends Scene {
  constructor(
    private readonly heading: string,
    private readonly line: string,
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
    const pressed = Input.player1.pressed(Button.A | Button.Start) || Input.pointerPressed;
    if (pressed && this.level.ticks > WAIT_TICKS) Game.goTo("title");
  }

  draw(): void {
    const x = Screen.width / 2;
    const y = Screen.height / 2 + 18;
    Hud.panel(x - 64, y, 128, 36);
    Text.draw(this.heading, x, y + 5, Theme.highlight, Align.Center);
    Text.draw(this.line, x, y + 18, Theme.text, Align.Center);
  }
}

/** The Sunseed is home. */
export class Won extends Ending {
  constructor() {
    super("★ The end ★", "The Sunseed is home!", Sounds.win);
    log("The end");
  }

  drawBackground(): void {
    drawTitle();
    Draw.sprite(Sprites.sunseed, Screen.width / 2 - 108, Screen.height / 2 + 14, Game.ticks / 10);
  }
}

/** The hero has no health left. */
export class Lost extends Ending {
  constructor() {
    super("Game over", "Winter lingers on…", Sounds.lose);
  }
}
