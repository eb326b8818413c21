import { GameObject, Level, Random, TileType } from "spritelet";
import { levelFrom } from "spritelet/testing";
import { boxAt, place, solidAt } from "./support";

function randomLevel(): Level {
  const lines: string[] = [];
  for (let row = 0; row < 12; row++) {
    let line = "";
    for (let column = 0; column < 12; column++)
      line += "....................%~#-".charAt(Random.below(24));
    lines.push(line);
  }
  return levelFrom(lines, Random.between(5, 24));
}

/** The reference: one pixel at a time, looking at every pixel of the body. */
class Walker {
  x: i32;
  y: i32;
  blocked: bool = false;

  constructor(
    readonly box: GameObject,
    readonly solids: GameObject[],
  ) {
    this.x = box.x;
    this.y = box.y;
  }

  fits(x: i32, y: i32): bool {
    for (let down = 0; down < this.box.height; down++) {
      for (let across = 0; across < this.box.width; across++) {
        if (!this.open(x + across, y + down)) return false;
      }
    }
    return true;
  }

  open(x: i32, y: i32): bool {
    const terrain = this.box.level.terrain;
    if (x < 0 || y < 0 || x >= terrain.width || y >= terrain.height) return false;
    for (let index = 0; index < this.solids.length; index++) {
      const solid = this.solids[index];
      if (x >= solid.x && x < solid.bodyRight && y >= solid.y && y < solid.bodyBottom) return false;
    }
    return (terrain.typeAtPoint(x, y) & (this.box.passable | TileType.Platform)) != 0;
  }

  landsOnPlatform(): bool {
    const terrain = this.box.level.terrain;
    const below = this.y + this.box.height;
    for (let across = 0; across < this.box.width && below % terrain.tileHeight == 0; across++) {
      if (terrain.typeAtPoint(this.x + across, below) == TileType.Platform) return true;
    }
    return false;
  }

  step(dx: i32, dy: i32): void {
    if (this.fits(this.x + dx, this.y + dy) && !(dy > 0 && this.landsOnPlatform())) {
      this.x += dx;
      this.y += dy;
    } else {
      this.blocked = true;
    }
  }

  walk(dx: i32, dy: i32): void {
    const wide = abs(dx) >= abs(dy);
    const long = max(abs(dx), abs(dy));
    const short = min(abs(dx), abs(dy));
    for (let major = 0, minor = 0; major < long || minor < short;) {
      const minorsTurn = minor < short && major * 2 * short >= (minor * 2 + 1) * long;
      if (minorsTurn) minor++;
      else major++;
      if (minorsTurn != wide) this.step(dx > 0 ? 1 : -1, 0);
      else this.step(0, dy > 0 ? 1 : -1);
    }
  }
}

describe("seeded random sweeps", () => {
  it("end where a pixel-by-pixel walk ends", () => {
    Random.state = 2;
    let blocked = 0;
    let clear = 0;
    for (let round = 0; round < 150; round++) {
      const level = randomLevel();
      const size = level.width;
      const solids: GameObject[] = [];
      for (let count = Random.below(4); count; count--) {
        solids.push(
          solidAt(
            level,
            Random.below(size),
            Random.below(size),
            Random.between(1, 20),
            Random.between(1, 20),
          ),
        );
      }
      const box = boxAt(
        level,
        Random.below(size),
        Random.below(size),
        Random.between(1, 28),
        Random.between(1, 28),
      );
      if (Random.chance(0.3)) box.passable |= TileType.Water;
      if (!new Walker(box, solids).fits(box.x, box.y)) continue;
      for (let step = 0; step < 60; step++) {
        const reach = Random.chance(0.8) ? 3 : 70;
        const dx = Random.between(-reach, reach);
        const dy = Random.between(-reach, reach);
        const walker = new Walker(box, solids);
        walker.walk(dx, dy);
        expect(box.canPass(dx, dy)).toBe(!walker.blocked);
        expect(box.move(<f32>dx, <f32>dy) != 0).toBe(walker.blocked);
        expect(place(box)).toBe(`${walker.x},${walker.y}`);
        if (walker.blocked) blocked++;
        else clear++;
        if (Random.chance(0.5)) level.step();
      }
    }
    expect(min(blocked, clear)).toBeGreaterThan(500);
  });
});
