import {
  Actor,
  DataStream,
  Game,
  GameObject,
  ParticleStyle,
  Placement,
  Random,
  Response,
} from "spritelet";
import { ClassID } from "./fixture/game";
import { Sprites } from "./fixture/generated/assets";
import { Box, events } from "./support";

const sparks: ParticleStyle = { count: 3 };

/** What the fixture's maps place. It keeps state of every kind, and uses the random numbers. */
export class Probe extends Actor {
  count: i32 = 0;
  say: string = "";
  pace: f32 = 0;
  on: bool = false;
  friend: GameObject | null = null;

  constructor() {
    super(ClassID.Probe, Sprites.block);
    this.response = Response.Bounce;
  }

  configure(placement: Placement): void {
    this.count = placement.int("count", -1);
    this.pace = placement.float("pace", placement.float("count"));
    this.say = placement.text("say");
    this.on = placement.bool("on");
    this.friend = placement.linkedObject("friend");
  }

  init(): void {
    events.push(`init:${this.name}/${this.level.count()}`);
  }

  onTimer(_event: i32): void {
    this.launch(Random.float(0, 360), 70);
    this.playOnce(Sprites.block);
  }

  onAnimationEnd(): void {
    this.play(Sprites.block);
  }

  onCollideEnter(_other: GameObject): void {
    this.rotation = <f32>(++this.count * Random.below(90));
    this.level.burst(sparks, this.x, this.y);
  }

  serialize(out: DataStream): void {
    out.writeI32(this.count);
    out.writeString(this.say);
    out.writeObject(this.friend);
  }

  deserialize(data: DataStream): void {
    this.count = data.readI32();
    this.say = data.readString();
    this.friend = data.readObject<GameObject>();
  }

  getDataSize(): i32 {
    return 8 + DataStream.sizeOf(this.say);
  }
}

Game.addClass<Probe>(ClassID.Probe);
Game.addClass<Box>(ClassID.Box);
