// Each button uses one of the engine's features, in a small world or in one ten times its size.
import {
  Actor,
  Button,
  Draw,
  Game,
  Input,
  ParticleStyle,
  Path,
  Saves,
  Scene,
  Text,
  TileMap,
  TileType,
} from "spritelet";
import { Maps, Sprites } from "./generated/assets";

export enum ClassID {
  Thing = 1,
}

const SENTENCE = "The quick brown fox jumps over the lazy dog again ";

class Thing extends Actor {
  constructor() {
    super(ClassID.Thing, Sprites.puff);
    this.asleep = true;
  }
}

class World extends Scene {
  private readonly walker: Thing = new Thing();
  private readonly path: Path = new Path();
  private size: i32 = 1;
  private goalX: i32 = 0;
  private speech: string = "";

  private get map(): TileMap {
    return this.size == 1 ? Maps.small : Maps.large;
  }

  start(): void {
    this.size = this.name == "small" ? 1 : 10;
    this.speech = SENTENCE.repeat(2 * this.size);
    this.walker.passable = ~TileType.Wall;
    this.level.add(this.walker);
    this.level.load(this.map);
    this.level.marker("start")!.place(this.walker);
    this.goalX = this.level.marker("goal")!.x + 8;
  }

  update(_dt: f32): void {
    const pad = Input.player1;
    const walker = this.walker;
    if (pad.pressed(Button.Left)) {
      this.level.burst({ count: 9 * this.size, seconds: 4 } as ParticleStyle, 160, 120);
    }
    if (pad.held(Button.Right)) assert(this.path.find(walker, this.goalX, walker.centerY, 2500));
    if (pad.held(Button.A)) this.level.travel(walker, this.map, "start");
    if (pad.held(Button.B)) assert(!Saves.saveScene("slot", this));
    if (pad.held(Button.Start)) assert(!Saves.loadScene("slot"));
  }

  draw(): void {
    const pad = Input.player1;
    if (pad.held(Button.Up)) Text.wrapped(this.speech, 0, 0, 320);
    if (!pad.held(Button.Down)) return;
    for (let index = 0; index < 10 * this.size; index++) {
      Draw.turned(Sprites.puff, index * 3, 100, <f32>(Game.ticks + index));
    }
  }
}

/** Every pixel changes, however many frames are dropped. */
class Flicker extends Scene {
  update(_dt: f32): void {
    this.level.setBackground(Game.ticks * 0x080400);
  }
}

Game.addScene<World>("small");
Game.addScene<World>("large");
Game.addScene<Flicker>("flicker");
Game.addClass<Thing>(ClassID.Thing);
