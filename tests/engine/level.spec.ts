import { Found, GameObject, Level, Pad, Random, Terrain } from "spritelet";
import { stepLevel } from "spritelet/testing";
import { ClassID } from "./fixture/game";
import { Box, boxAt, events, takeEvents } from "./support";

class Noting extends GameObject {
  act: (self: Noting) => void = (_self: Noting): void => {};
  other: GameObject | null = null;

  constructor(name: string) {
    super(ClassID.Probe);
    this.name = name;
  }

  init(): void {
    events.push("init:" + this.name);
  }

  update(_dt: f32): void {
    events.push(this.name);
    this.act(this);
  }

  onRemove(): void {
    events.push("removed:" + this.name);
  }

  onTimer(event: i32): void {
    events.push(`timer${event}@${this.level.ticks}`);
  }
}

class Quitter extends Noting {
  handleInput(_pad: Pad): void {
    this.remove();
  }
}

function levelOfThree(): Level {
  const level = new Level();
  level.add(new Noting("a"));
  level.add(new Noting("b"));
  level.add(new Noting("c"));
  takeEvents();
  return level;
}

function named(level: Level, name: string): Noting {
  return level.findByName(name) as Noting;
}

function ids(found: Found): i32[] {
  const list: i32[] = [];
  for (let index = 0; index < found.length; index++) list.push(found[index].id);
  return list;
}

describe("a level", () => {
  it("adds an object once, and finds it by id, name and class", () => {
    const level = levelOfThree();
    const b = named(level, "b");
    level.add(b);
    const box = boxAt(level, 0, 0);
    expect(takeEvents()).toBe("");
    expect([level.count(), level.count(ClassID.Probe), level.count(ClassID.Keeper)]).toStrictEqual([
      4, 3, 0,
    ]);
    expect(level.findById(b.id) == b && level.find(ClassID.Box) == box).toBe(true);
    expect(level.findByName("z") == null && level.findById(0) == null).toBe(true);
    expect(level.findAll(ClassID.Probe).length).toBe(3);
  });

  it("removes once, and clears", () => {
    const level = levelOfThree();
    const b = named(level, "b");
    expect([level.remove(b), level.remove(b), b.alive]).toStrictEqual([true, false, false]);
    level.clear();
    expect(takeEvents()).toBe("removed:b removed:c removed:a");
    expect(level.count()).toBe(0);
  });

  it("skips nobody when an object removes itself or an earlier one", () => {
    const level = levelOfThree();
    named(level, "b").act = (self) => {
      named(self.level, "a").remove();
      self.remove();
    };
    level.step();
    expect(takeEvents()).toBe("a b removed:a removed:b c");
  });

  it("does not update what was removed earlier in the tick", () => {
    const level = levelOfThree();
    named(level, "a").act = (self) => self.level.clear();
    level.add(new Quitter("q"));
    level.step();
    level.add(new Quitter("r"));
    level.step();
    expect(takeEvents()).toBe("init:q a removed:q removed:c removed:b removed:a init:r removed:r");
  });

  it("starts what is added during an update on the next tick", () => {
    const level = levelOfThree();
    named(level, "c").act = (self) => {
      if (self.level.ticks == 1) self.level.add(new Noting("d"));
    };
    stepLevel(level, 2);
    expect(takeEvents()).toBe("a b c init:d a b c d");
  });

  it("updates an object once though it falls asleep and wakes in its update", () => {
    const level = levelOfThree();
    named(level, "b").act = (self) => {
      self.asleep = true;
      self.asleep = false;
    };
    named(level, "a").asleep = true;
    level.step();
    expect(takeEvents()).toBe("b c");
  });

  it("hands an object to another level with its state, and without a second init", () => {
    const level = levelOfThree();
    const other = new Level();
    const b = named(level, "b");
    other.addAt(b, 5, 6);
    level.step();
    other.step();
    expect(takeEvents()).toBe("a c b");
    expect(b.level == other && !level.has(b)).toBe(true);
  });

  throws("tells an object that uses its level too early", () => {
    new Box().after(1);
  });

  throws("refuses ClassID 0, which stands for any class", () => {
    new GameObject(0);
  });
});

describe("timers", () => {
  it("fire once or repeatedly, can be replaced and cancelled, and die with their object", () => {
    const level = new Level();
    const owner = level.add(new Noting("t"));
    owner.asleep = true;
    owner.after(1, 1);
    owner.after(0.05, 1);
    owner.every(<f32>2 / 60, 2);
    owner.after(0.05, 3);
    owner.cancelTimer(3);
    stepLevel(level, 5);
    owner.remove();
    stepLevel(level, 90);
    expect(takeEvents()).toBe("init:t timer2@2 timer1@3 timer2@4 removed:t");
  });

  it("go with their object to another level", () => {
    const first = new Level();
    const second = new Level();
    stepLevel(second, 100);
    const owner = first.add(new Noting("t"));
    const stayer = first.add(new Noting("s"));
    owner.asleep = stayer.asleep = true;
    owner.after(0.1, 1);
    stayer.after(0.1, 3);
    owner.every(<f32>4 / 60, 2);
    stepLevel(first, 1);
    second.add(owner);
    takeEvents();
    stepLevel(second, 8);
    stepLevel(first, 8);
    expect(takeEvents()).toBe("timer2@103 timer1@105 timer2@107 timer3@6");
  });
});

describe("queries", () => {
  it("are exact at the edges of a rectangle", () => {
    const level = new Level();
    boxAt(level, 16, 16, 16, 16);
    expect(level.inRectangle(0, 0, 16, 99).length).toBe(0);
    expect(level.inRectangle(0, 0, 17, 17).length).toBe(1);
    expect(level.inRectangle(32, 0, 9, 99).length).toBe(0);
    expect(level.inRectangle(20, 20, 0, 5).length).toBe(0);
    expect(level.atPoint(31, 31).length).toBe(1);
    expect(level.atPoint(31, 32).length).toBe(0);
    expect(level.inRectangle(-9, -9, i32.MAX_VALUE, i32.MAX_VALUE).length).toBe(1);
  });

  it("measure a circle to the nearest pixel of a body", () => {
    const level = new Level();
    boxAt(level, 13, 14);
    expect(level.inCircle(10, 10, 5).length).toBe(1);
    expect(level.inCircle(10, 10, 4).length).toBe(0);
  });

  it("find the nearest other object of a class", () => {
    const level = new Level();
    const from = boxAt(level, 100, 100);
    boxAt(level, 160, 100);
    const near = boxAt(level, 100, 60);
    expect(level.nearest(ClassID.Box, from) == near).toBe(true);
    expect(level.nearest(ClassID.Box, from, 30) == null).toBe(true);
    expect(level.nearest(ClassID.Probe, from) == null).toBe(true);
  });

  it("nest, and survive removals", () => {
    const level = new Level();
    for (let x = 0; x < 40; x += 4) boxAt(level, x, 0);
    const outer = level.inRectangle(0, 0, 99, 9);
    let neighbours = 0;
    for (let index = 0; index < outer.length; index++) {
      outer[index].remove();
      neighbours += level.inRectangle(outer[index].x, 0, 8, 8).length;
    }
    expect([outer.length, neighbours, level.count()]).toStrictEqual([10, 9, 0]);
  });

  it("agree with looking at every object, as objects of all sizes move", () => {
    Random.state = 3;
    const level = new Level();
    level.terrain = new Terrain(900, 900);
    const boxes: Box[] = [];
    for (let index = 0; index < 120; index++) {
      const largest = index % 20 ? 24 : 300;
      boxes.push(
        boxAt(
          level,
          Random.between(-50, 900),
          Random.below(900),
          Random.between(1, largest),
          Random.between(1, largest),
        ),
      );
    }
    for (let round = 0; round < 300; round++) {
      for (let index = round % 3; index < boxes.length; index += 3) {
        boxes[index].move(Random.float(-9, 9), Random.float(-9, 9));
      }
      level.step();
      const area = new Box(Random.between(1, 200), Random.between(1, 200));
      area.setPosition(Random.between(-60, 900), Random.between(-60, 900));
      const expected: i32[] = [];
      for (let index = 0; index < boxes.length; index++) {
        if (boxes[index].overlaps(area)) expected.push(boxes[index].id);
      }
      expect(ids(level.inRectangle(area.x, area.y, area.width, area.height))).toStrictEqual(
        expected,
      );
    }
  });
});
