import {
  DataStream,
  Game,
  GameObject,
  Random,
  SaveResult,
  Saves,
  Scene,
  Serializable,
  Textures,
  TileType,
} from "spritelet";
import { readSave, writeSave } from "spritelet/assembly/interface/spritelet";
import { Classes } from "spritelet/assembly/objects/classes";
import { ClassID } from "./fixture/game";
import { Maps, Sprites, Tiles } from "./fixture/generated/assets";
import { Probe } from "./probe";
import { frameBytes, resetGame, run } from "./stage";
import { Box, place } from "./support";

class Scores extends Serializable {
  best: i32 = 0;
  stars: i32 = 0;
  padding: i32 = 0;

  serialize(out: DataStream): void {
    out.writeI32(this.best);
    if (Saves.version > 1) out.writeU8(this.stars);
    for (let count = this.padding; count; count--) out.writeU8(0);
  }

  deserialize(data: DataStream): void {
    this.best = data.readI32();
    this.stars = data.version > 1 ? data.readU8() : 3;
  }

  getDataSize(): i32 {
    return (Saves.version > 1 ? 5 : 4) + this.padding;
  }
}

class Liar extends Serializable {
  getDataSize(): i32 {
    return 1;
  }
}

class Keeper extends GameObject {
  constructor() {
    super(ClassID.Keeper);
  }
}

class Yard extends Scene {
  hero: Probe = new Probe();
  rounds: i32 = 0;

  start(): void {
    this.level.load(Maps.yard);
    this.level.add(this.hero);
    this.level.camera.follow(this.hero);
    this.every(0.3);
  }

  onTimer(_event: i32): void {
    const level = this.level;
    if (level.count() > 6) level.findAll()[1 + Random.below(5)].remove();
    level.spawn(ClassID.Probe, Random.below(24), Random.below(40)).every(0.4);
    level.terrain.setTile(0, 3, 2, ++this.rounds & 1 ? Tiles.water : Tiles.grass);
    level.camera.shake(2, 0.2);
  }

  serialize(out: DataStream): void {
    out.writeU16(this.rounds);
  }

  deserialize(data: DataStream): void {
    this.rounds = data.readU16();
  }

  getDataSize(): i32 {
    return 2;
  }
}

function playYard(ticks: i32): Yard {
  resetGame();
  Game.addScene<Yard>("yard");
  run(ticks);
  return Game.scene as Yard;
}

function nextFrames(count: i32): string[] {
  const frames: string[] = [];
  for (; count; count--) {
    run();
    frames.push(frameBytes());
  }
  return frames;
}

const SLOT = "slot";

function flipByte(index: i32): void {
  const bytes = new ArrayBuffer(64);
  const address = changetype<usize>(bytes);
  const length = readSave(changetype<usize>(SLOT), SLOT.length, address, 64);
  store<u8>(address + index, load<u8>(address + index) ^ 16);
  writeSave(changetype<usize>(SLOT), SLOT.length, address, length);
}

describe("a DataStream", () => {
  it("reads back what it wrote, and one NaN for all", () => {
    const stream = new DataStream(25);
    stream.writeBool(true);
    stream.writeI8(-5);
    stream.writeU8(200);
    stream.writeI16(-300);
    stream.writeU16(60000);
    stream.writeI32(-70000);
    stream.writeF32(1.5);
    stream.writeString("éЖ");
    stream.writeF32(reinterpret<f32>(0xffc12345));
    expect(stream.remaining).toBe(0);
    stream.rewind();
    expect(
      `${stream.readBool()} ${stream.readI8()} ${stream.readU8()} ${stream.readI16()} ${stream.readU16()}`,
    ).toBe("true -5 200 -300 60000");
    expect(`${stream.readI32()} ${stream.readF32()} ${stream.readString()}`).toBe("-70000 1.5 éЖ");
    expect(stream.readI32()).toBe(0x7fc00000);
  });

  throws("refuses 256 for writeU8", () => {
    new DataStream(2).writeU8(256);
  });

  throws("refuses -1 for writeU8", () => {
    new DataStream(2).writeU8(-1);
  });

  throws("refuses 128 for writeI8", () => {
    new DataStream(2).writeI8(128);
  });

  throws("refuses 65536 for writeU16", () => {
    new DataStream(2).writeU16(65536);
  });

  throws("refuses -32769 for writeI16", () => {
    new DataStream(2).writeI16(-32769);
  });

  throws("cannot be written past its end", () => {
    new DataStream(3).writeI32(0);
  });

  throws("cannot be read past its end", () => {
    new DataStream(1).readU16();
  });
});

describe("records", () => {
  beforeEach(() => {
    Saves.version = 1;
    Saves.erase(SLOT);
  });

  it("come back from their slot, until it is erased", () => {
    const scores = new Scores();
    expect(Saves.load(SLOT, scores)).toBe(SaveResult.Missing);
    scores.best = 77;
    expect(Saves.save(SLOT, scores)).toBe(SaveResult.Ok);
    const loaded = new Scores();
    expect([Saves.load(SLOT, loaded), loaded.best]).toStrictEqual([SaveResult.Ok, 77]);
    expect(Saves.checkScene(SLOT)).toBe(SaveResult.Unknown);
    Saves.erase(SLOT);
    expect(Saves.exists(SLOT)).toBe(false);
  });

  it("are read by a newer game, and refused by an older one", () => {
    const scores = new Scores();
    Saves.save(SLOT, scores);
    Saves.version = 2;
    expect([Saves.load(SLOT, scores), scores.stars]).toStrictEqual([SaveResult.Ok, 3]);
    Saves.save(SLOT, scores);
    Saves.version = 1;
    expect(Saves.load(SLOT, scores)).toBe(SaveResult.TooNew);
  });

  it("are reported and kept when any byte is damaged, and saving still works", () => {
    const scores = new Scores();
    for (let index = 0; index < 16; index++) {
      expect(Saves.save(SLOT, scores)).toBe(SaveResult.Ok);
      flipByte(index);
      expect(Saves.load(SLOT, scores)).toBe(SaveResult.Damaged);
      flipByte(index);
      expect(Saves.load(SLOT, scores)).toBe(SaveResult.Ok);
    }
  });

  it("leave the old save when they are too large or the store is full", () => {
    const scores = new Scores();
    scores.best = 5;
    Saves.save(SLOT, scores);
    scores.best = 6;
    scores.padding = 9000;
    expect(Saves.save(SLOT, scores)).toBe(SaveResult.TooLarge);
    scores.padding = 8170;
    for (let index = 0; index < 4; index++) Saves.save(`big${index}`, scores);
    expect(Saves.save(SLOT, scores)).toBe(SaveResult.Full);
    for (let index = 0; index < 4; index++) Saves.erase(`big${index}`);
    expect([Saves.load(SLOT, scores), scores.best]).toStrictEqual([SaveResult.Ok, 5]);
  });

  throws("must write as much as getDataSize says", () => {
    Saves.save(SLOT, new Liar());
  });

  throws("need a valid slot name", () => {
    Saves.exists("../Slot");
  });
});

describe("objects", () => {
  it("are re-created from their ClassID with their state", () => {
    const probe = new Probe();
    probe.setPosition(3, 4);
    probe.say = "hi";
    probe.velocityX = 9;
    probe.passable = TileType.Water;
    probe.play(Textures.load("coat", Sprites.tall));
    const copy = Saves.copy(probe);
    expect(`${place(copy)} ${copy.say} ${copy.velocityX} ${copy.passable}`).toBe("3,4 hi 9.0 2");
    expect(copy.sprite == probe.sprite && copy.id != probe.id).toBe(true);
  });
});

describe("saved scenes", () => {
  it("play on with the same frames as never having stopped", () => {
    for (let ticks = 1; ticks < 400; ticks += 37) {
      expect(Saves.saveScene(SLOT, playYard(ticks))).toBe(SaveResult.Ok);
      const expected = nextFrames(90);
      playYard(5);
      expect(Saves.loadScene(SLOT)).toBe(SaveResult.Ok);
      run();
      const frames = nextFrames(90);
      let same = 0;
      while (same < 90 && frames[same] == expected[same]) same++;
      expect(same).toBe(90);
      expect(expected[0] == expected[89]).toBe(false);
    }
  });

  it("keep references, between objects and from what start made", () => {
    const yard = playYard(1);
    const late = yard.level.add(new Box());
    late.name = "late";
    yard.hero.friend = late;
    yard.level.travel(yard.hero, Maps.hut, "door");
    late.persistent = true;
    run();
    Saves.saveScene(SLOT, yard);
    Saves.loadScene(SLOT);
    run();
    const loaded = Game.scene as Yard;
    expect(loaded != yard && loaded.hero.alive && loaded.level.map == Maps.hut).toBe(true);
    expect(loaded.hero.friend == loaded.level.findByName("late")).toBe(true);
    expect(loaded.level.count()).toBe(2);
  });

  it("are reported and kept when a class is gone, and the game goes on", () => {
    const yard = playYard(1);
    Game.addClass<Keeper>(ClassID.Keeper);
    yard.level.add(new Keeper());
    Saves.saveScene(SLOT, yard);
    Classes.all.length--;
    expect(Saves.loadScene(SLOT)).toBe(SaveResult.Unknown);
    run();
    expect(Game.scene == yard && Saves.exists(SLOT)).toBe(true);
  });
});
