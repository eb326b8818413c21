import { Align, Button, Game, Hud, Input, Scene, Screen, Text } from "spritelet";
import { Berry } from "./berry";
import { Chick } from "./chick";
import { ClassID } from "./class-id";
import { Maps } from "./generated/assets";

const WHITE: i32 = 0xffffff;

class Play extends Scene {
  start(): void {
    this.level.load(Maps.garden);
    this.level.camera.follow(this.level.find(ClassID.Chick));
  }

  update(_dt: f32): void {
    const won = this.level.count(ClassID.Berry) == 0;
    if (won && Input.player1.pressed(Button.A)) Game.restart();
  }

  draw(): void {
    const berries = this.level.count(ClassID.Berry);
    const middle = Screen.width / 2;
    Hud.panel(middle - 66, 2, 132, 17);
    if (berries > 0) Text.labelled("Berries to eat: ", berries, middle, 5, WHITE, Align.Center);
    else Text.draw("Full! Press A for more.", middle, 5, WHITE, Align.Center);
  }
}

Game.addClass<Chick>(ClassID.Chick);
Game.addClass<Berry>(ClassID.Berry);
Game.addScene<Play>("play");
