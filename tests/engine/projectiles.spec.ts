import { Game, GameObject, Level, Projectile, Saves, Side } from "spritelet";
import { levelFrom, stepLevel } from "spritelet/testing";
import { boxAt, events, place, solidAt, takeEvents } from "./support";

const SHOT: i32 = 901;

class Shot extends Projectile {
  constructor() {
    super(SHOT);
    this.setSize(4, 4);
  }

  onCollideEnter(_other: GameObject): void {
    events.push("hit");
  }
}

Game.addClass<Shot>(SHOT);

function fire(level: Level, x: i32, y: i32, degrees: f32, speed: f32 = 60): Shot {
  const shot = level.addAt(new Shot(), x, y);
  shot.launch(degrees, speed);
  return shot;
}

describe("an object that leaves the map", () => {
  it("crosses every edge, and still meets walls and others", () => {
    const level = levelFrom(["..#"]);
    const box = boxAt(level, 0, 0);
    box.leavesMap = true;
    expect(box.move(100, 0)).toBe(Side.Right);
    expect(box.move(-100, -100)).toBe(Side.None);
    expect(level.atPoint(-76, -100).length).toBe(1);
    box.move(0, 200);
    box.move(200, 0);
    expect(place(box)).toBe("124,100");
  });

  it("stays within the range of positions", () => {
    const box = boxAt(new Level(), 0, 0);
    box.leavesMap = true;
    for (let count = 0; count < 10; count++) box.move(-32000, 0);
    expect(box.x).toBe(-250000);
  });

  it("is saved as that", () => {
    const shot = fire(new Level(), 0, 0, 0);
    expect(Saves.copy(shot).leavesMap).toBe(true);
    shot.leavesMap = false;
    expect(Saves.copy(shot).leavesMap).toBe(false);
  });
});

describe("a projectile", () => {
  it("is removed when its last pixel has left the map, on every side", () => {
    for (let degrees: f32 = 0; degrees < 360; degrees += 90) {
      const level = levelFrom(["."]);
      const shot = fire(level, 6, 6, degrees);
      stepLevel(level, 9);
      expect(shot.alive).toBe(true);
      stepLevel(level);
      expect(shot.alive).toBe(false);
    }
  });

  it("may fly in from outside, or be thrown over the top", () => {
    const level = new Level();
    const entering = fire(level, -50, 10, 0);
    const thrown = fire(level, 50, 0, 270, 200);
    thrown.gravity = 400;
    stepLevel(level, 70);
    expect(entering.alive && entering.x > 0).toBe(true);
    expect(thrown.alive && thrown.y > 0).toBe(true);
  });

  it("is removed by a wall, and by a solid, which it hits", () => {
    const level = levelFrom(["..#", "..."]);
    solidAt(level, 32, 16);
    fire(level, 0, 0, 0);
    fire(level, 0, 16, 0);
    takeEvents();
    stepLevel(level, 35);
    expect(level.count(SHOT)).toBe(0);
    expect(takeEvents()).toBe("hit");
  });

  it("hits other objects, and is never paired with its own kind", () => {
    const level = new Level();
    for (let count = 0; count < 150; count++) fire(level, 50, 50, 0);
    takeEvents();
    stepLevel(level);
    expect(level._contacts.touching.length).toBe(0);
    boxAt(level, 50, 50);
    stepLevel(level);
    expect(takeEvents().split(" ").length).toBe(150);
  });
});
