import { Op } from "../interface/display-list";
import { Level } from "../level/level";
import { LevelPart } from "../level/level-part";
import { clamp, scramble, toTicks } from "../math/numbers";
import { IntList } from "../support/int-list";
import { DisplayList, pair, toRgb565 } from "./display-list";

/** What a burst looks like. Fill in what differs: `const dust: ParticleStyle = { count: 6 };`. */
export class ParticleStyle {
  /** How many squares. A level shows 96 at most, and drops its oldest bursts for new ones. */
  count: i32 = 8;
  /** 0xRRGGBB. */
  color: i32 = 0xffffff;
  /** A square's side in pixels; it shrinks as it ages. */
  size: i32 = 2;
  /** The fastest fly this many pixels a second, in any direction. */
  speed: i32 = 60;
  /** Added to every particle's velocity. */
  driftX: i32 = 0;
  /** Added to every particle's velocity. */
  driftY: i32 = 0;
  /** Pixels a second, gained downward each second. */
  gravity: i32 = 0;
  /** How long the last one lives, up to 4. */
  seconds: f32 = 0.4;
}

const MAX_PARTICLES: i32 = 96;

const enum Burst {
  Count,
  Start,
  Life,
  X,
  Y,
  Color,
  Size,
  Speed,
  DriftX,
  DriftY,
  Gravity,
  Words,
}

/** Only bursts are stored. A particle's place follows from its number and age when it is drawn. */
export class Particles extends LevelPart {
  readonly bursts: IntList = new IntList();

  constructor(private readonly level: Level) {
    super();
  }

  static of(level: Level): Particles {
    if (!level._particles) level._particles = new Particles(level);
    return changetype<Particles>(level._particles);
  }

  add(style: ParticleStyle, x: i32, y: i32): void {
    const bursts = this.bursts;
    const count = clamp(style.count, 1, MAX_PARTICLES);
    let total = count;
    for (let index = bursts.length - Burst.Words; index >= 0; index -= Burst.Words) {
      const expired = this.ageOf(index) >= bursts.get(index + Burst.Life);
      if (expired || (total += bursts.get(index)) > MAX_PARTICLES)
        bursts.remove(index, Burst.Words);
    }
    const at = bursts.length;
    bursts.append(Burst.Words);
    bursts.set(at + Burst.Count, count);
    bursts.set(at + Burst.Start, this.level._clock);
    bursts.set(at + Burst.Life, min(toTicks(style.seconds), 240));
    bursts.set(at + Burst.X, x);
    bursts.set(at + Burst.Y, y);
    bursts.set(at + Burst.Color, toRgb565(style.color));
    bursts.set(at + Burst.Size, clamp(style.size, 1, 255));
    bursts.set(at + Burst.Speed, style.speed);
    bursts.set(at + Burst.DriftX, style.driftX);
    bursts.set(at + Burst.DriftY, style.driftY);
    bursts.set(at + Burst.Gravity, style.gravity);
  }

  draw(): void {
    for (let at = 0; at < this.bursts.length; at += Burst.Words) {
      if (this.ageOf(at) < this.bursts.get(at + Burst.Life)) this.drawBurst(at);
    }
  }

  private ageOf(at: i32): i32 {
    return this.level._clock - this.bursts.get(at + Burst.Start);
  }

  private drawBurst(at: i32): void {
    const bursts = this.bursts;
    const age = this.ageOf(at);
    const life = bursts.get(at + Burst.Life);
    const size = 1 + (bursts.get(at + Burst.Size) * (life - age) - 1) / life;
    const fall = (bursts.get(at + Burst.Gravity) * age) / 120;
    const x = bursts.get(at + Burst.X) + (bursts.get(at + Burst.DriftX) * age) / 60 - (size >> 1);
    const y =
      bursts.get(at + Burst.Y) + ((bursts.get(at + Burst.DriftY) + fall) * age) / 60 - (size >> 1);
    const reach = (bursts.get(at + Burst.Speed) * age) / 60;
    const color = bursts.get(at + Burst.Color);
    let bits = scramble(bursts.get(at + Burst.Start) + (bursts.get(at + Burst.X) << 12));
    // They go out one by one over the second half of the burst.
    const count = bursts.get(at + Burst.Count);
    for (let left = min(count, 1 + (count * (life - age) * 2) / life); left; left--) {
      bits = bits * 1664525 + 1013904223;
      const across = bits >> 24;
      // Narrowing the square's sides makes the cloud round.
      const down = (<i8>(bits >> 16) * (128 - ((across * across) >> 8))) >> 7;
      const particleX = x + ((across * reach) >> 7);
      DisplayList.addNear(
        Op.Rectangle,
        particleX,
        y + ((down * reach) >> 7),
        pair(size, size),
        color,
      );
    }
  }
}
