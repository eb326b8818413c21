// The game that wrote the released saves. Its "field" scene saves, and its "continue" scene loads.
import { DataStream, Game, log, ParticleStyle, Random, Response, Saves } from "spritelet";
import { Scene, TileType } from "spritelet";
import { Maps, Tiles } from "./generated/assets";
import { Ball, ClassID, Sign, Walker } from "./objects";
import { Sampler } from "./record";
import { report } from "./report";

const SAVE_TICK: i32 = 10;
const sparks = { speed: 50, driftX: 9, driftY: -20, gravity: 70, seconds: 1 } as ParticleStyle;

class Field extends Scene {
  private score: i32 = 0;

  start(): void {
    this.level.load(Maps.field);
  }

  update(_dt: f32): void {
    // Not in `start`, which also runs on loading: all of this must come from the save.
    if (this.level.ticks == 1) this.arrange();
    if (this.level.ticks != SAVE_TICK) return;
    Saves.save("record", new Sampler());
    Saves.saveScene("scene", this);
  }

  onTimer(event: i32): void {
    log(`${this.level.ticks}: the scene's timer ${event}`);
  }

  serialize(out: DataStream): void {
    out.writeI32(this.score);
  }

  deserialize(data: DataStream): void {
    this.score = data.readI32();
    log(`score ${this.score}`);
    report(this.level);
  }

  getDataSize(): i32 {
    return 4;
  }

  private arrange(): void {
    const level = this.level;
    this.score = 4321;
    this.after(0.5, 9);
    Random.state = 777;
    level.activeMargin = 500;
    level.setBackground(0x336699);
    level.terrain.setTile(0, 9, 4, Tiles.rock);
    level.terrain.setTile(0, 10, 4, null);
    level.terrain.setType(11, 4, TileType.Mud);
    level.burst(sparks, 180, 100);

    const sign = level.find(ClassID.Sign)!;
    sign.solid = sign.oneWay = sign.asleep = sign.flipY = true;
    sign.frame = 1;
    sign.setSilhouette(0xff8800);
    sign.every(0.25, 7);

    const walker = level.addAt(new Walker(), 203, 112);
    walker.name = "walker";
    walker.gravity = 600;
    walker.persistent = walker.flipX = true;

    const ball = level.addAt(new Ball(), 230, 150);
    ball.name = "ball";
    ball.owner = walker;
    ball.setBody(1, 2, 3, 0);
    ball.passable = TileType.Ground | TileType.Water;
    ball.collisionGroup = 4;
    ball.collidesWith = 0x8002;
    ball.layer = -3;
    ball.rotation = 90;
    ball.setScale(2, 3);
    ball.velocityX = 100;
    ball.velocityY = 25;
    ball.gravity = 300;
    ball.maxFallSpeed = 40;
    ball.bounciness = 0.5;
    ball.response = Response.Bounce;

    level.camera.follow(ball);
    level.camera.setDeadZone(10, 20);
    level.camera.maxSpeed = 3;
    level.camera.shake(2, 0.5);
  }
}

class Continue extends Scene {
  start(): void {
    const record = new Sampler();
    log(`results ${Saves.load("record", record)} ${Saves.loadScene("scene")}`);
    log(record.read);
  }
}

Saves.version = 3;
Game.addClass<Sign>(ClassID.Sign);
Game.addClass<Ball>(ClassID.Ball);
Game.addClass<Walker>(ClassID.Walker);
Game.addScene<Field>("field");
Game.addScene<Continue>("continue");
