import { Blinds, Button, Draw, Ease, Game, Input, Scene, Screen, Tween } from "spritelet";
import { Sprites } from "../generated/assets";

/** The logo drops in. A button skips it. */
export class Splash extends Scene {
  private readonly drop: Tween = new Tween();

  start(): void {
    this.level.setBackground(0x221133);
    this.drop.start(-32, <f32>(Screen.height / 2 - 16), 0.8, Ease.Bounce);
  }

  update(_dt: f32): void {
    this.drop.step();
    const skipped = Input.player1.pressed(Button.A | Button.Start) || Input.pointerPressed;
    if (skipped || this.level.ticks == 90) Game.replace("title", new Blinds());
  }

  draw(): void {
    const logo = Sprites.spritelet;
    Draw.sprite(logo, (Screen.width - logo.width) / 2, <i32>this.drop.value);
  }
}
