// The game that in-a-cart.test.ts builds. Each case is a scene.
import {
  Actor,
  Audio,
  Button,
  DataStream,
  Draw,
  Game,
  GameObject,
  Input,
  log,
  ParticleStyle,
  Path,
  Random,
  Response,
  Saves,
  Scene,
  Sound,
  Text,
  Tone,
  Waveform,
} from "spritelet";
import { Maps } from "./generated/assets";

enum ClassID {
  Box = 1,
  Liar,
  Greedy,
  Impostor,
}

const sparks = { count: 4 } as ParticleStyle;

class Box extends Actor {
  constructor(classID: i32 = ClassID.Box) {
    super(classID);
    this.setSize(8, 8);
  }
}

class Liar extends Box {
  constructor() {
    super(ClassID.Liar);
  }

  serialize(out: DataStream): void {
    out.writeI32(0);
  }

  getDataSize(): i32 {
    return 2;
  }
}

class Greedy extends Box {
  constructor() {
    super(ClassID.Greedy);
  }

  serialize(out: DataStream): void {
    out.writeU8(0);
  }

  deserialize(data: DataStream): void {
    data.readU8();
    data.readI32();
  }

  getDataSize(): i32 {
    return 1;
  }
}

class Impostor extends Box {}

class Walker extends Box {
  update(_dt: f32): void {
    if (!this.moveUntilBlocked(10, 10)) return;
    const camera = this.level.camera;
    log(`blocked at ${this.x},${this.y} with the camera at ${camera.x},${camera.y}`);
    this.asleep = true;
  }
}

class Busy extends Box {
  private readonly path: Path = new Path();

  init(): void {
    this.response = Response.Bounce;
    this.launch(Random.float(0, 360), 90);
    this.every(0.5);
  }

  onTimer(_event: i32): void {
    const around = this.level.inCircle(this.x, this.y, 40);
    for (let index = 0; index < around.length; index++) {
      this.level.nearest(ClassID.Box, around[index], 30);
    }
    this.path.find(this, 8, 8);
    this.level.burst(sparks, this.x, this.y);
  }

  onCollide(other: GameObject): void {
    this.bounceOff(other);
  }

  onDraw(): void {
    Text.number(this.path.length, this.x, this.y);
  }
}

class Case extends Scene {
  private kept: (ArrayBuffer | null)[] = [];

  start(): void {
    const name = this.name;
    const level = this.level;
    if (name == "huge" || name == "lost") level.load(Maps.huge);
    if (name == "huge") level.camera.follow(level.add(new Walker()));
    for (let count = name == "steady" ? 20 : 0; count > 0; count--) {
      level.addAt(new Busy(), count * 2, count * 2);
    }
    if (name == "holes") this.makeHoles();
    if (name == "liar") Saves.copy(new Liar());
    if (name == "greedy") Saves.copy(new Greedy());
    if (name == "impostor") level.spawn(ClassID.Impostor, 0, 0);
    if (name == "stranger") level.spawn(99, 0, 0);
    if (name == "no-body") new Box().setBody(5, 0, 5, 0);
    if (name == "lost") level.travel(level.add(new Box()), Maps.huge, "nowhere");
    if (name == "noisy") {
      (({ waveform: Waveform.Noise, frequency: 880, attack: 5 }) as Tone).play();
      Audio.playMusic(changetype<Sound>(7));
      Audio.playMusic(changetype<Sound>(7));
      Audio.setVolume(-1);
    }
  }

  update(_dt: f32): void {
    if (this.name == "churn") this.churn();
    if (this.name == "holes") this.litter(Game.ticks % 250 ? 1 : 100);
    if (this.name != "alarm") return;
    if (Game.ticks == 1) Saves.loadScene("alarm");
    if (!Input.player1.pressed(Button.A)) return;
    this.after(1);
    Saves.saveScene("alarm", this);
  }

  onTimer(_event: i32): void {
    log(`rang at ${this.level.ticks}`);
  }

  draw(): void {
    for (let count = this.name == "crowded" ? 600 : 0; count > 0; count--) Draw.circle(0, 0, 1, 0);
  }

  /** Fills the heap, and lets go of every other block. */
  private makeHoles(): void {
    this.kept = new Array<ArrayBuffer | null>(380);
    for (let index = 0; index < 380; index++) {
      const block = new ArrayBuffer(64);
      if (index & 1) this.kept[index] = block;
    }
  }

  private litter(blocks: i32): void {
    for (; blocks > 0; blocks--) this.kept[0] = new ArrayBuffer(64);
  }

  private churn(): void {
    const level = this.level;
    level.addAt(new Box(), Random.below(300), Random.below(200)).name = "x".repeat(
      Random.below(99),
    );
    if (level.count() > 60) level.findAll()[Random.below(60)].remove();
    if (Game.ticks % 1000 == 0) Game.restart();
    log(`tick ${Game.ticks}`);
  }
}

const cases =
  "huge steady churn holes liar greedy impostor stranger no-body crowded lost alarm noisy".split(
    " ",
  );
for (let index = 0; index < cases.length; index++) Game.addScene<Case>(cases[index]);
Game.addClass<Box>(ClassID.Box);
Game.addClass<Liar>(ClassID.Liar);
Game.addClass<Greedy>(ClassID.Greedy);
Game.addClass<Impostor>(ClassID.Impostor);
