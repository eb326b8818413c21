// A field for eight walkers. The buttons that a test gives the server itself are its orders.
import {
  Button,
  DataStream,
  Game,
  GameObject,
  Input,
  log,
  Multiplayer,
  Pad,
  Pawn,
  Random,
  RemoteController,
  Scene,
  TileType,
  Tone,
} from "spritelet";
import { Maps, Sprites, Tiles } from "./generated/assets";
import { Witness } from "./witness";

export enum ClassID {
  Walker = 1,
  Crate,
  Spark,
}

const beep: Tone = { frequency: 440 };

class Walker extends Pawn {
  dashes: i32 = 0;

  constructor() {
    super(ClassID.Walker, Sprites.block);
    this.frame = 0;
  }

  handleInput(pad: Pad): void {
    this.move(<f32>pad.x, <f32>pad.y);
    if (pad.heldTicks(Button.B) == 40) this.move(0, 30);
    if (pad.pressed(Button.Select)) this.dashes++;
    if (!pad.pressed(Button.A)) return;
    beep.play();
    const spark = this.level.addAt(new Spark(), this.x, this.y);
    spark.after(0.2);
  }

  serialize(out: DataStream): void {
    out.writeU8(this.dashes);
  }

  deserialize(data: DataStream): void {
    this.dashes = data.readU8();
  }

  getDataSize(): i32 {
    return 1;
  }
}

class Spark extends GameObject {
  constructor() {
    super(ClassID.Spark, Sprites.block);
  }

  onTimer(_event: i32): void {
    this.remove();
  }
}

class Crate extends GameObject {
  next: Crate | null = null;
  label: string = "";

  constructor() {
    super(ClassID.Crate, Sprites.block);
  }

  serialize(out: DataStream): void {
    out.writeObject(this.next);
    out.writeString(this.label);
  }

  deserialize(data: DataStream): void {
    this.next = data.readObject<Crate>();
    this.label = data.readString();
  }

  getDataSize(): i32 {
    return 4 + DataStream.sizeOf(this.label);
  }
}

class Play extends Scene {
  private hidden: Crate | null = null;

  start(): void {
    for (let row = 0; row < 15; row++) this.level.terrain.setType(8, row, TileType.Wall);
  }

  update(_dt: f32): void {
    const orders = Input.player1;
    const level = this.level;
    if (orders.pressed(Button.A)) this.addRing();
    if (orders.pressed(Button.B)) this.hideOrReturnCrate();
    if (orders.pressed(Button.Up))
      level.travel(level.findAll(ClassID.Walker)[0], Maps.cave, "door");
    if (orders.pressed(Button.Down)) level.terrain.setTile(0, Random.below(4), 3, Tiles.rock);
    if (orders.pressed(Button.Left)) level.terrain.setType(8, 0, TileType.Ground);
    if (orders.held(Button.Right)) level.addAt(new Spark(), 200, 200).after(0.1);
    if (orders.pressed(Button.Start)) Game.restart();
  }

  /** Crates that each refer to one that comes after it. */
  private addRing(): void {
    const first = this.level.addAt(new Crate(), 150, 0);
    let last = first;
    for (let count = 1; count < 20; count++) {
      last.label = "a label";
      last = last.next = this.level.addAt(new Crate(), 150 + Random.below(150), count * 10);
    }
    last.next = first;
  }

  /** It comes back with zeros where it had other values. */
  private hideOrReturnCrate(): void {
    const hidden = this.hidden;
    if (hidden) this.level.addAt<Crate>(hidden, 0, 0).next = null;
    this.hidden = hidden ? null : <Crate>this.level.findAll(ClassID.Crate)[0];
    if (!hidden) this.hidden!.remove();
  }
}

class Commons extends Multiplayer {
  onJoin(player: RemoteController): void {
    log((player.rejoined ? "Rejoined " : "Joined ") + player.seat.toString());
    const pawn = player.pawn;
    if (pawn && pawn.alive) return;
    const walker = Game.scene!.level.addAt(new Walker(), 20, player.seat * 20);
    walker.persistent = true;
    walker.setController(player);
  }

  onLeave(player: RemoteController): void {
    log("Left " + player.seat.toString());
  }

  allows(player: RemoteController, button: Button): bool {
    return button != Button.Select || player.seat == 0;
  }

  update(dt: f32): void {
    super.update(dt);
    if (Input.player2.pressed(Button.Start)) this.leave();
    if (Input.player2.held(Button.B)) __collect();
  }
}

Game.addScene<Play>("play");
Game.addClass<Walker>(ClassID.Walker);
Game.addClass<Crate>(ClassID.Crate);
Game.addClass<Spark>(ClassID.Spark);
Game.addManager(new Commons("play"));
Game.addManager(new Witness());
