import { Audio, Button, Draw, Game, Input, Scene } from "spritelet";
import { Maps, Sounds, Sprites } from "../generated/assets";
import { Hero } from "../objects/hero";

/** The world, from the meadow on. */
export class Play extends Scene {
  private readonly hero: Hero = new Hero();

  start(): void {
    const level = this.level;
    level.add(this.hero);
    level.load(Maps.meadow);
    level.marker("start")!.place(this.hero);
    level.camera.follow(this.hero);
    level.camera.setDeadZone(24, 44);
  }

  update(_dt: f32): void {
    const map = this.level.map;
    Audio.playMusic(
      map == Maps.crypt ? Sounds.crypt : map == Maps.woods ? Sounds.woods : Sounds.meadow,
    );
    if (this.hero.health && Input.player1.pressed(Button.Start)) Game.push("pause");
  }

  draw(): void {
    for (let heart = 0; heart < this.hero.fullHealth; heart++) {
      Draw.sprite(Sprites.heart, 4 + heart * 9, 4, heart < this.hero.health ? 0 : 1);
    }
    if (this.hero.hasPickaxe) Draw.sprite(Sprites.pickaxe, 60, 2);
  }
}
