import { Actor, GameObject, Level, MovingPlatform, Random, Response, Side } from "spritelet";
import { levelFrom, stepLevel } from "spritelet/testing";
import { ClassID } from "./fixture/game";
import { events, place, solidAt, takeEvents } from "./support";

class Body extends Actor {
  quiet: bool = false;
  heard: i32[] = [];
  normal: string = "";

  constructor(name: string, size: i32 = 8) {
    super(ClassID.Probe);
    this.name = name;
    this.setSize(size, size);
  }

  onCollideEnter(other: GameObject): void {
    if (!this.quiet) events.push(`${this.name}+${other.name}`);
    const normal = this.normalOf(other);
    this.normal = `${<i32>normal.x},${<i32>normal.y}`;
  }

  onCollide(other: GameObject): void {
    if (!this.quiet) events.push(`${this.name}=${other.name}`);
    this.heard.push(other.id);
  }

  onCollideExit(other: GameObject): void {
    if (!this.quiet) events.push(`${this.name}-${other.name}`);
  }

  onBlocked(normalX: i32, normalY: i32): void {
    this.normal = `${normalX},${normalY}`;
  }
}

class Bullet extends Body {
  onCollide(_other: GameObject): void {
    this.remove();
  }
}

class Lift extends MovingPlatform {
  constructor() {
    super(ClassID.Keeper);
    this.setSize(32, 4);
  }
}

function quietBody(level: Level, x: i32, y: i32, size: i32 = 8): Body {
  const body = level.addAt(new Body("", size), x, y);
  body.quiet = true;
  return body;
}

describe("collisions", () => {
  it("enter, repeat once per pair and tick, and exit", () => {
    const level = new Level();
    level.addAt(new Body("a"), 12, 12);
    const b = level.addAt(new Body("b"), 14, 14);
    stepLevel(level, 2);
    b.x = 20;
    stepLevel(level, 2);
    b.x = 19;
    level.step();
    expect(takeEvents()).toBe("a+b a=b b+a b=a a=b b=a a-b b-a a+b a=b b+a b=a");
  });

  it("are filtered by group, for each side", () => {
    const level = new Level();
    const a = level.add(new Body("a"));
    const b = level.add(new Body("b"));
    a.collisionGroup = 2;
    b.collidesWith = 1;
    level.step();
    expect(takeEvents()).toBe("a+b a=b");
  });

  it("reach both though the first removes itself, and then end", () => {
    const level = new Level();
    level.add(new Bullet("shot"));
    level.add(new Body("foe"));
    stepLevel(level, 3);
    expect(takeEvents()).toBe("shot+foe foe+shot foe=shot foe-shot");
  });

  it("work for an invisible, sleeping trigger, and not for an object without a body", () => {
    const level = new Level();
    const trigger = level.addAt(new Body("door", 200), 50, 0);
    trigger.visible = false;
    trigger.asleep = true;
    quietBody(level, 42, 0).velocityX = 60;
    quietBody(level, 60, 60).removeBody();
    level.step();
    expect(takeEvents()).toBe("door+ door=");
  });

  it("catch fast objects that pass through each other within a tick", () => {
    for (let speed: f32 = 100; speed < 9000; speed *= 1.3) {
      const level = new Level();
      const a = quietBody(level, 100, 50, 2);
      const b = quietBody(level, 191, 51, 2);
      const above = quietBody(level, 191, 48, 2);
      a.velocityX = speed;
      above.velocityX = b.velocityX = -speed;
      stepLevel(level, 40);
      expect(a.heard.includes(b.id)).toBe(true);
      expect(a.heard.includes(above.id)).toBe(false);
    }
  });

  it("do not join fast objects that only follow each other", () => {
    const level = new Level();
    const a = quietBody(level, 0, 0);
    a.velocityX = quietBody(level, 20, 0).velocityX = 3000;
    stepLevel(level, 3);
    expect(a.heard.length).toBe(0);
  });

  it("report a solid that blocks the way, with the normal", () => {
    const level = new Level();
    const rock = solidAt(level, 32, 16, 16, 16);
    const body = quietBody(level, 34, 0);
    body.velocityY = 900;
    level.step();
    expect(body.heard).toStrictEqual([rock.id]);
    expect(body.normal).toBe("0,-1");
  });

  it("include every overlapping pair exactly once, in a seeded crowd", () => {
    Random.state = 4;
    const level = new Level();
    const bodies: Body[] = [];
    for (let index = 0; index < 70; index++) {
      const body = quietBody(level, Random.below(280), Random.below(200), Random.between(2, 30));
      body.response = Response.Bounce;
      body.launch(Random.float(0, 360), Random.float(0, 300));
      bodies.push(body);
    }
    let overlaps = 0;
    let mistakes = 0;
    for (let tick = 0; tick < 120; tick++) {
      for (let index = 0; index < bodies.length; index++) bodies[index].heard.length = 0;
      bodies[tick % 70].x = Random.below(280);
      level.step();
      for (let one = 0; one < bodies.length; one++) {
        for (let other = 0; other < bodies.length; other++) {
          const heard = bodies[one].heard;
          const id = bodies[other].id;
          const overlap = one != other && bodies[one].overlaps(bodies[other]);
          overlaps += i32(overlap);
          if (overlap && !heard.includes(id)) mistakes++;
          if (heard.indexOf(id) != heard.lastIndexOf(id)) mistakes++;
          if (heard.includes(id) && bodies[one].distanceTo(bodies[other]) > 56) mistakes++;
        }
      }
    }
    expect(overlaps).toBeGreaterThan(3000);
    expect(mistakes).toBe(0);
  });
});

describe("actors", () => {
  it("slide, stop or bounce", () => {
    const velocities: string[] = [];
    for (let response = Response.Slide; response <= Response.Bounce; response++) {
      const body = quietBody(levelFrom([".#", ".#"]), 7, 0);
      body.response = response;
      body.bounciness = 0.5;
      body.velocityX = 240;
      body.velocityY = 120;
      body.level.step();
      expect(body.normal).toBe("-1,0");
      velocities.push(`${<i32>body.velocityX},${<i32>body.velocityY}`);
    }
    expect(velocities).toStrictEqual(["0,120", "0,0", "-120,120"]);
  });

  it("bounce off a body once, however long they overlap it", () => {
    const level = new Level();
    const ball = quietBody(level, 10, 10);
    const bat = quietBody(level, 16, 10);
    ball.velocityX = 60;
    ball.bounceOff(bat);
    ball.bounceOff(bat);
    expect(ball.velocityX).toBe(-60);
  });

  it("fall no faster than their limit, land, and stay on the ground on every tick", () => {
    const body = quietBody(levelFrom([".", ".", ".", "#"]), 0, 0);
    body.gravity = 600;
    body.maxFallSpeed = 90;
    stepLevel(body.level, 15);
    expect(body.velocityY).toBe(90);
    stepLevel(body.level, 30);
    for (let tick = 0; tick < 10; tick++) {
      body.level.step();
      expect(body.blocked).toBe(Side.Bottom);
    }
    expect(body.y).toBe(40);
  });

  it("ride a moving platform sideways, up and down, whichever updates first", () => {
    for (let variant = 0; variant < 4; variant++) {
      const level = new Level();
      const early = variant & 1 ? quietBody(level, 0, 0) : null;
      const lift = level.addAt(new Lift(), 100, 100);
      const rider = early ? early : quietBody(level, 0, 0);
      rider.setPosition(110, 90);
      rider.gravity = 900;
      stepLevel(level, 10);
      lift.velocityX = 45;
      lift.velocityY = variant & 2 ? -100 : 100;
      for (let tick = 0; tick < 40; tick++) {
        level.step();
        expect(place(rider)).toBe(`${lift.x + 10},${lift.y - 8}`);
        expect(rider.onGround).toBe(true);
      }
      expect(lift.x).toBe(130);
    }
  });

  it("jump up through a one-way solid", () => {
    const level = new Level();
    level.addAt(new Lift(), 100, 100);
    const body = quietBody(level, 110, 110);
    body.gravity = 900;
    body.velocityY = -300;
    stepLevel(level, 60);
    expect(body.y).toBe(92);
  });
});
