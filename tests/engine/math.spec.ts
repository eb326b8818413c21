import {
  Actor,
  angleOf,
  approach,
  cos,
  Ease,
  ease,
  Level,
  Random,
  sin,
  turnBetween,
  Tween,
  Vector,
} from "spritelet";
import { boxAt, place } from "./support";

describe("maths", () => {
  it("has sines and angles as exact as it says", () => {
    let sineError = 0.0;
    let angleError = 0.0;
    for (let degrees: f32 = -400; degrees < 400; degrees += 0.25) {
      const radians = (<f64>degrees * Math.PI) / 180;
      sineError = max(sineError, abs(sin(degrees) - Math.sin(radians)));
      sineError = max(sineError, abs(cos(degrees) - Math.cos(radians)));
      const measured = angleOf(<f32>Math.cos(radians) * 9, <f32>Math.sin(radians) * 9);
      angleError = max(angleError, abs(<f64>turnBetween(degrees, measured)));
    }
    expect(sineError).toBeLessThan(0.00001);
    expect(angleError).toBeLessThan(0.1);
    expect(angleOf(0, 0)).toBe(0);
  });

  it("has vectors that change in place", () => {
    const vector = new Vector(3, 4);
    expect(vector.length).toBe(5);
    expect(vector.setLength(10).add(new Vector(1, 1), 2).dot(new Vector(1, 0))).toBe(8);
    expect(vector.setAngle(90, 2).angle).toBeCloseTo(90, 1);
    expect(new Vector().setLength(3).length).toBe(0);
  });

  it("steps without overshooting", () => {
    expect([approach(0, 10, 3), approach(9, 10, 3), approach(0, -10, 3)]).toStrictEqual([
      3, 10, -3,
    ]);
    const level = new Level();
    const mover = boxAt(level, 100, 100);
    const target = boxAt(level, 130, 140);
    expect(mover.distanceTo(target)).toBe(50);
    expect(mover.angleTo(target)).toBeCloseTo(53.1, 0);
    const actor = level.addAt(new Actor(1), 104, 104);
    actor.launchAwayFrom(target, 10);
    expect([actor.velocityX, actor.velocityY]).toStrictEqual([-6, -8]);
    mover.stepAwayFrom(target, 5);
    expect(place(mover)).toBe("97,96");
    mover.stepToward(target, 500);
    expect(place(mover)).toBe("130,140");
  });

  it("repeats random numbers from a seed, and spreads them evenly", () => {
    Random.state = 9;
    const first = Random.below(1000000);
    const counts = [0, 0, 0];
    for (let roll = 0; roll < 3000; roll++) counts[Random.between(-1, 1) + 1] += 1;
    for (let index = 0; index < 3; index++) expect(abs(counts[index] - 1000)).toBeLessThan(80);
    Random.state = 9;
    expect(Random.below(1000000)).toBe(first);
  });

  it("eases from 0 to 1 without a jump", () => {
    for (let curve = Ease.Linear; curve <= Ease.Bounce; curve++) {
      expect([ease(curve, 0), ease(curve, 1)]).toStrictEqual([0, 1]);
      for (let progress: f32 = 0; progress < 1; progress += 0.01) {
        expect(abs(ease(curve, progress + 0.01) - ease(curve, progress))).toBeLessThan(0.06);
      }
    }
  });

  it("tweens over whole ticks, and ends exactly", () => {
    const tween = new Tween();
    tween.start(10, 20, <f32>4 / 60, Ease.Linear);
    expect([tween.step(), tween.step(), tween.step()]).toStrictEqual([12.5, 15, 17.5]);
    expect(tween.finished).toBe(false);
    expect([tween.step(), tween.step()]).toStrictEqual([20, 20]);
  });
});
