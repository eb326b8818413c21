import {
  Align,
  Audio,
  Button,
  Draw,
  Game,
  Hud,
  Random,
  Scene,
  Screen,
  Text,
  Theme,
} from "spritelet";
import { Sounds, Sprites } from "../generated/assets";
import { drawTitle } from "../scenes/title";
import { KNOCKED_OUT_FACE, SLOTS } from "../scenes/play";
import { Party } from "./party";

/** Shows who has joined. Any of them starts the match, and bots take the empty seats. */
export class Lobby extends Scene {
  start(): void {
    Audio.playMusic(Sounds.theme, 0.5);
  }

  update(_dt: f32): void {
    for (let seat = 0; seat < SLOTS; seat++) {
      const player = Game.manager<Party>().player(seat);
      if (!player || !player.pad.pressed(Button.Start)) continue;
      Random.state = Game.ticks;
      Game.goTo("play");
      return;
    }
  }

  draw(): void {
    const party = Game.manager<Party>();
    const x = Screen.width / 2;
    const y = Screen.height / 2 + 14;
    drawTitle();
    Hud.panel(x - 60, y, 120, 48);
    for (let seat = 0; seat < SLOTS; seat++) {
      const left = x - 41 + seat * 24;
      Draw.sprite(Sprites.faces, left, y + 7, party.isOccupied(seat) ? seat : KNOCKED_OUT_FACE);
      if (seat == party.ownSeat) Text.draw("you", left + 5, y + 16, Theme.highlight, Align.Center);
    }
    Text.draw("Press Start to play", x, y + 32, Theme.text, Align.Center);
  }
}
