import {
  Align,
  Button,
  Dialogue,
  Draw,
  GameObject,
  Hud,
  Level,
  Menu,
  NO_CHOICE,
  NO_COLOR,
  ParticleStyle,
  Repeat,
  Sprite,
  Terrain,
  Text,
  Textures,
} from "spritelet";
import { DrawFlag, Op } from "spritelet/assembly/interface/display-list";
import { stepLevel } from "spritelet/testing";
import { ClassID } from "./fixture/game";
import { Sprites } from "./fixture/generated/assets";
import { drawn, drawnText, openStage, run } from "./stage";
import { boxAt, events, takeEvents } from "./support";

class Shown extends GameObject {
  constructor(sprite: Sprite | null = Sprites.block) {
    super(ClassID.Probe, sprite);
  }

  onAnimationEnd(): void {
    events.push(`end@${this.level.ticks}`);
  }
}

class WithBar extends Shown {
  onDraw(): void {
    super.onDraw();
    Hud.bar(this.x, this.y - 4, 12, 3, 1, 1000, 0xff0000);
  }
}

function spriteXs(): i32[] {
  return drawn(Op.Sprite).map<i32>((command) => command.x);
}

function wideStage(): Level {
  const level = openStage();
  level.terrain = new Terrain(2000, 480);
  return level;
}

describe("objects on the screen", () => {
  it("are drawn by layer, then by the body's bottom edge, then by age", () => {
    const level = openStage();
    level.addAt(new Shown(), 1, 0).layer = 1;
    level.addAt(new Shown(), 2, 200);
    level.addAt(new Shown(Sprites.tall), 3, 190);
    level.addAt(new Shown(), 4, 220).layer = -1;
    const walker = level.addAt(new Shown(), 5, 200);
    run();
    expect(spriteXs()).toStrictEqual([4, 2, 5, 3, 1]);
    walker.y = 199;
    run();
    expect(spriteXs()).toStrictEqual([4, 5, 2, 3, 1]);
  });

  it("are left out when far away or invisible, and come back", () => {
    const level = wideStage();
    level.addAt(new Shown(), 1000, 0);
    const runner = level.addAt(new Shown(), 900, 50);
    level.addAt(new Shown(), 7, 0).visible = false;
    run();
    expect(spriteXs().length).toBe(0);
    runner.move(-800, 0);
    run();
    expect(spriteXs()).toStrictEqual([100]);
    level.camera.x = 950;
    run();
    expect(spriteXs()).toStrictEqual([50]);
  });

  it("are drawn when only their scaled picture reaches the screen", () => {
    const level = wideStage();
    const giant = level.addAt(new Shown(), 420, 100);
    giant.scale = 30;
    giant.rotation = -90;
    giant.flipX = true;
    run();
    const command = drawn(Op.TransformedSprite)[0];
    expect(command.fields).toStrictEqual([0, 49152, 7680, 7680]);
    expect(command.flags).toBe(DrawFlag.FlipX);
    giant.scale = 1;
    giant.rotation = 360;
    giant.setSilhouette(0xffffff);
    giant.x = 0;
    run();
    expect(drawn(Op.Sprite)[0].fields).toStrictEqual([0, 0xffff, 0, 0]);
    giant.setSilhouette(NO_COLOR);
    run();
    expect(drawn(Op.Sprite)[0].flags).toBe(DrawFlag.FlipX);
  });

  it("draw more in the level's positions", () => {
    const level = wideStage();
    level.addAt(new WithBar(), 510, 20);
    level.camera.x = 500;
    run();
    const fill = drawn(Op.Rectangle)[2];
    expect([fill.x, fill.y, fill.fields[0], fill.fields[2]]).toStrictEqual([11, 17, 1, 0xf800]);
  });

  throws("cannot draw during an update", () => {
    Draw.circle(0, 0, 1, 0);
  });
});

describe("animation", () => {
  it("plays by itself, also unseen, and does not restart when asked for again", () => {
    const level = new Level();
    stepLevel(level, 100);
    const object = level.add(new Shown());
    const frames: i32[] = [];
    for (let step = 0; step < 5; step++) {
      frames.push(object.frame);
      object.play(Sprites.block);
      stepLevel(level, 6);
    }
    stepLevel(level, 18 * 50 + 5);
    frames.push(object.frame);
    expect(frames).toStrictEqual([0, 1, 2, 0, 1, 2]);
  });

  it("plays once, stays on the last frame, and says so", () => {
    const level = new Level();
    const object = new Shown();
    object.playOnce(Sprites.block);
    level.add(object).asleep = true;
    stepLevel(level, 60);
    expect(takeEvents()).toBe("end@18");
    expect(object.frame).toBe(2);
    object.playOnce(Sprites.block);
    object.play(Sprites.blockStill);
    stepLevel(level, 60);
    expect(takeEvents()).toBe("");
  });
});

describe("textures", () => {
  it("change what their users show, and draw nothing when missing", () => {
    const level = openStage();
    level.add(new Shown(Textures.get("skin")));
    run();
    expect(Textures.exists("skin") || drawn()[0].asset != 0).toBe(false);
    Textures.load("skin", Sprites.block);
    run();
    expect(drawn()[0].asset).toBe(changetype<i32>(Sprites.block));
    expect(Textures.load("skin", Sprites.tall).height).toBe(24);
    run();
    expect(drawn()[0].asset).toBe(changetype<i32>(Sprites.tall));
    Textures.unload("skin");
    run();
    expect(drawn()[0].asset).toBe(0);
    Textures.load("other", Sprites.block);
    Textures.clear();
    expect(Textures.exists("other")).toBe(false);
  });
});

describe("the camera", () => {
  it("follows, and stays inside the map", () => {
    const level = wideStage();
    const box = boxAt(level, 996, 0);
    level.camera.follow(box);
    expect([level.camera.x, level.camera.y]).toStrictEqual([840, 0]);
    box.setPosition(1990, 470);
    run();
    expect([level.camera.x, level.camera.y]).toStrictEqual([1680, 240]);
    level.terrain = new Terrain(300, 200);
    expect([level.camera.x, level.camera.y]).toStrictEqual([-10, -20]);
  });

  it("rests while the target is in the dead zone", () => {
    const level = wideStage();
    const box = boxAt(level, 996, 0);
    level.camera.follow(box);
    level.camera.setDeadZone(40, 40);
    box.x += 20;
    run();
    expect(level.camera.x).toBe(840);
    box.x += 3;
    run();
    expect(level.camera.x).toBe(843);
  });

  it("goes room by room", () => {
    const level = wideStage();
    const box = boxAt(level, 315, 0);
    level.camera.setRooms(320, 240);
    level.camera.follow(box);
    expect(level.camera.x).toBe(0);
    level.camera.maxSpeed = 200;
    box.x++;
    run();
    expect(level.camera.x).toBe(200);
    run();
    expect(level.camera.x).toBe(320);
  });

  it("shakes the picture for a while", () => {
    const level = openStage();
    level.addAt(new Shown(), 100, 100);
    level.camera.shake(3, 0.5);
    let farthest = 0;
    for (let tick = 0; tick < 30; tick++) {
      run();
      farthest = max(farthest, abs(spriteXs()[0] - 100));
    }
    expect([farthest, spriteXs()[0]]).toStrictEqual([3, 100]);
  });
});

describe("shapes and particles", () => {
  it("leave out what is empty or too far off to fit a command", () => {
    openStage(() => {
      Draw.rectangle(0, 0, -4, 4, 0);
      Draw.sprite(Sprites.block, 65536, 0);
      Draw.rectangle(-100000, 0, 100010, 4, 0);
      Draw.circle(10, 10, 3, 0, false);
      Draw.line(1, 2, 3, 4, 0);
      Draw.backdrop(Sprites.block, -100003, 0, Repeat.X);
      Draw.turned(Sprites.block, 0, 0, 90);
    });
    const commands = drawn();
    expect(commands.map<i32>((command) => command.op)).toStrictEqual([
      Op.Rectangle,
      Op.Ellipse,
      Op.Line,
      Op.Sprite,
      Op.TransformedSprite,
    ]);
    expect([commands[0].x + commands[0].fields[0], commands[1].x, commands[3].x]).toStrictEqual([
      10, 7, -3,
    ]);
  });

  it("spread, are limited in number, and die", () => {
    const level = openStage();
    const style: ParticleStyle = { count: 40, speed: 120, seconds: 1 };
    for (let burst = 0; burst < 5; burst++) level.burst(style, 100, 100);
    run(30);
    const squares = drawn(Op.Rectangle);
    const farthest = squares.reduce((most, square) => max(most, abs(square.x - 100)), 0);
    expect(squares.length).toBe(80);
    expect(farthest > 40 && farthest <= 60).toBe(true);
    run(30);
    expect(drawn().length).toBe(0);
  });
});

describe("text", () => {
  it("draws lines, numbers and labels", () => {
    openStage(() => {
      Text.draw("Żółć\n\nЇжак", 0, 0, 0, Align.Center);
      Text.number(i32.MIN_VALUE, 0, 0);
      Text.labelled("Score ", 0, 0, 0);
    });
    expect(drawnText()).toBe("Żółć|Їжак|-2147483648|Score 0");
    expect(drawn()[1].y).toBe(Text.font.lineHeight * 2);
    expect(drawn()[0].flags).toBe(DrawFlag.AlignCenter);
  });

  it("wraps at spaces, and inside a word that is too long", () => {
    openStage(() => {
      Text.wrapped("00 00 000 0000000\n0", 0, 0, Text.font.widthOf("00 00"));
    });
    expect(drawnText()).toBe("00 00|000|0000|000|0");
  });
});

const menu = new Menu(["Continue", "New game", "Quit"]);
const dialogue = new Dialogue();

describe("menus and dialogue", () => {
  it("skip disabled items, wrap round, and take a touch", () => {
    openStage(() => menu.draw(160, 100));
    menu.setEnabled(0, false);
    expect(menu.selected).toBe(1);
    run(1, Button.Up);
    expect(menu.update()).toBe(NO_CHOICE);
    run(1, Button.A);
    expect(menu.update()).toBe(2);
    run(1, 0, 160 | (108 << 16));
    expect(menu.update()).toBe(NO_CHOICE);
    run();
    run(1, 0, 160 | (124 << 16));
    expect(menu.update()).toBe(1);
  });

  it("type three lines at a time", () => {
    openStage(() => dialogue.draw());
    dialogue.show("one\ntwo\nthree\nfour", "Owl");
    for (let tick = 0; tick < 6; tick++) dialogue.update();
    const pages: string[] = [];
    while (dialogue.open) {
      run();
      pages.push(drawnText());
      run(1, Button.A);
      dialogue.update();
    }
    expect(pages).toStrictEqual(["Owl|one|tw", "Owl|one|two|three|▼", "Owl", "Owl|four|▼"]);
  });
});
