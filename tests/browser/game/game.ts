// The game that the browser tests play. It logs its input; the second player's buttons misbehave.
import {
  Button,
  DataStream,
  Draw,
  Game,
  GameObject,
  Input,
  log,
  Saves,
  Scene,
  Serializable,
} from "spritelet";
import { Maps, Sounds, Sprites } from "./generated/assets";

enum ClassID {
  Box = 1,
}

class Box extends GameObject {
  steps: i32 = 0;
  label: string = "<i>box</i>";

  constructor() {
    super(ClassID.Box, Sprites.box);
  }

  update(_dt: f32): void {
    this.move(<f32>Input.player1.x, <f32>Input.player1.y);
    if (Input.player1.x != 0) this.steps++;
  }

  serialize(out: DataStream): void {
    out.writeI32(this.steps);
  }

  deserialize(data: DataStream): void {
    this.steps = data.readI32();
  }

  getDataSize(): i32 {
    return 4;
  }
}

class Score extends Serializable {
  points: i32 = 0;

  serialize(out: DataStream): void {
    out.writeI32(this.points);
  }

  deserialize(data: DataStream): void {
    this.points = data.readI32();
  }

  getDataSize(): i32 {
    return 4;
  }
}

class Play extends Scene {
  private score: Score = new Score();
  private held: i32 = 0;
  private churn: i32 = 1;

  start(): void {
    this.level.load(Maps.room);
    this.level.add(new Box()).setPosition(40, 40);
    Saves.load("score", this.score);
    log("<b>points</b> " + this.score.points.toString());
  }

  update(_dt: f32): void {
    const first = Input.player1;
    const second = Input.player2;
    const held = first.buttons | (second.buttons << 8);
    if (held != this.held) log("held " + held.toString());
    this.held = held;
    if (Input.pointerPressed) log(`at ${Input.pointerX},${Input.pointerY}`);
    if (first.pressed(Button.A)) Sounds.beep.play();
    if (first.pressed(Button.B)) {
      this.score.points++;
      Saves.save("score", this.score);
    }
    if (second.held(Button.Up)) for (let round = 0; round < 30000; round++) this.churn += round;
    if (second.held(Button.A)) this.churn /= first.x;
    while (second.held(Button.B)) this.churn++;
  }

  draw(): void {
    Draw.rectangle(0, 0, this.score.points + 1, 2, 0xffffff);
    if (Input.player2.held(Button.Down)) Draw.rectangle(0, 0, 320, 240, Game.ticks * 0x080808);
  }
}

Game.addClass<Box>(ClassID.Box);
Game.addScene<Play>("play");
