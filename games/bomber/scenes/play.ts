import {
  Align,
  Audio,
  Button,
  Controller,
  DataStream,
  Draw,
  Game,
  Hud,
  Input,
  PlayerController,
  Random,
  Scene,
  Screen,
  Text,
  Theme,
} from "spritelet";
import { Bot } from "../bots/bot";
import { addIn, cellOf } from "../cells";
import { ClassID } from "../class-id";
import { Maps, Sounds, Sprites } from "../generated/assets";
import { Bomb } from "../objects/bomb";
import { Cat } from "../objects/cat";
import { Party } from "../online/party";

/** The map's marker for each slot. */
const STARTS: string[] = ["start1", "start2", "start3", "start4"];
const MATCH_SECONDS: i32 = 90;
export const SLOTS: i32 = 4;
export const KNOCKED_OUT_FACE: i32 = 4;

/** One match. Bots have the slots that no player has. */
export class Play extends Scene {
  /** How many play on this one machine. */
  static players: i32 = 1;
  /** One bit for each slot that a player has taken. */
  humans: i32 = 0;

  start(): void {
    const level = this.level;
    level.load(Maps.garden);
    level.camera.x = (level.width - Screen.width) / 2;
    level.camera.y = (level.height - Screen.height) / 2;
    for (let slot = 0; slot < SLOTS; slot++) {
      const cat = level.add(new Cat(slot));
      level.marker(STARTS[slot])!.place(cat);
      cat.setController(new Bot());
      const remote = Game.manager<Party>().player(slot);
      if (remote) this.seat(slot, remote);
      if (!Party.online && slot < Play.players) this.seat(slot, new PlayerController(slot + 1));
    }
    Audio.playMusic(Sounds.theme);
  }

  /** Gives a player the cat of a slot, if it is still in the match. */
  seat(slot: i32, player: Controller): void {
    const cats = this.level.findAll(ClassID.Cat);
    for (let index = 0; index < cats.length; index++) {
      const cat = <Cat>cats[index];
      if (cat.slot == slot && cat.setController(player)) this.humans |= 1 << slot;
    }
  }

  /** One bit for each slot whose cat is still in the match. */
  get standing(): i32 {
    const cats = this.level.findAll(ClassID.Cat);
    let slots = 0;
    for (let index = 0; index < cats.length; index++) slots |= 1 << (<Cat>cats[index]).slot;
    return slots;
  }

  update(_dt: f32): void {
    const standing = this.standing;
    if (popcnt(standing) < 2 || !(standing & this.humans)) Game.push("ending");
    else if (Input.player1.pressed(Button.Start)) Game.push("pause");
    else if (!this.secondsLeft && this.level.ticks % 30 == 0) this.dropBomb();
  }

  // On the garden's top wall, which even the smallest screen shows.
  draw(): void {
    const x = Screen.width / 2;
    const y = Screen.height / 2 - 64;
    const standing = this.standing;
    Hud.panel(x - 48, y - 4, 96, 15);
    for (let slot = 0; slot < SLOTS; slot++) {
      const face = standing & (1 << slot) ? slot : KNOCKED_OUT_FACE;
      Draw.sprite(Sprites.faces, x - 44 + slot * 13, y - 1, face);
    }
    if (this.secondsLeft) Text.number(this.secondsLeft, x + 27, y - 2, Theme.text, Align.Center);
    else Text.draw("Run!", x + 27, y - 2, Theme.highlight, Align.Center);
  }

  serialize(out: DataStream): void {
    out.writeU8(this.humans);
  }

  deserialize(data: DataStream): void {
    this.humans = data.readU8();
  }

  getDataSize(): i32 {
    return 1;
  }

  private get secondsLeft(): i32 {
    return max(0, MATCH_SECONDS - this.level.ticks / 60);
  }

  /** When time is up, bombs fall on the cats until the match is decided. */
  private dropBomb(): void {
    const cats = this.level.findAll(ClassID.Cat);
    addIn(this.level, cellOf(cats[Random.below(cats.length)]), new Bomb(null, 4));
  }
}
