import { Audio, Button, Draw, Game, Input, Scene, Text } from "spritelet";
import { ClassID } from "../class-id";
import { Maps, Sounds, Sprites } from "../generated/assets";
import { Fox, LIVES } from "../objects/fox";

/** The run. */
export class Play extends Scene {
  fox!: Fox;

  start(): void {
    this.level.load(Maps.hills);
    this.fox = <Fox>this.level.find(ClassID.Fox);
    this.level.camera.follow(this.fox);
    // A tall dead zone, because the panel scrolls only sideways for free.
    this.level.camera.setDeadZone(16, 84);
    Audio.playMusic(Sounds.theme);
  }

  update(_dt: f32): void {
    if (this.fox.lives && Input.player1.pressed(Button.Start)) Game.push("pause");
  }

  draw(): void {
    for (let life = 0; life < LIVES; life++) {
      Draw.sprite(Sprites.heart, 4 + life * 9, 5, life < this.fox.lives ? 0 : 1);
    }
    Draw.sprite(Sprites.coin, 54, 3);
    Text.number(this.fox.coins, 68, 4, 0x221133);
  }
}
