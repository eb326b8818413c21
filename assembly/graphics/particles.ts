import { Op } from "../interface/display-list";
import { Level } from "../level/level";
import { clamp, scramble, toTicks } from "../math/numbers";
import { link, Use } from "../support/features";
import { rehearsing } from "../support/rehearsal";
import { DisplayList, pair, toRgb565 } from "./display-list";

/** What a burst looks like. Fill in what differs: `{ count: 6 } as ParticleStyle`. */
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

/** Only bursts are stored. A particle's place follows from its number and age when it is drawn. */
@unmanaged
class Burst {
  count: i32 = 0;
  start: i32 = 0;
  life: i32 = 0;
  x: i32 = 0;
  y: i32 = 0;
  color: i32 = 0;
  size: i32 = 0;
  speed: i32 = 0;
  driftX: i32 = 0;
  driftY: i32 = 0;
  gravity: i32 = 0;
}

const BURST_WORDS: i32 = offsetof<Burst>() >> 2;

export function addBurst(level: Level, style: ParticleStyle, x: i32, y: i32): void {
  link(Use.particles);
  if (rehearsing()) return;
  const bursts = level._bursts;
  const count = clamp(style.count, 1, MAX_PARTICLES);
  let total = count;
  for (let index = bursts.length - BURST_WORDS; index >= 0; index -= BURST_WORDS) {
    const old = changetype<Burst>(bursts.address(index));
    const expired = level._clock - old.start >= old.life;
    if (expired || (total += old.count) > MAX_PARTICLES) bursts.remove(index, BURST_WORDS);
  }
  const burst = changetype<Burst>(bursts.insert(bursts.length, BURST_WORDS));
  burst.count = count;
  burst.start = level._clock;
  burst.life = min(toTicks(style.seconds), 240);
  burst.x = x;
  burst.y = y;
  burst.color = toRgb565(style.color);
  burst.size = clamp(style.size, 1, 255);
  burst.speed = style.speed;
  burst.driftX = style.driftX;
  burst.driftY = style.driftY;
  burst.gravity = style.gravity;
}

export function drawBursts(level: Level): void {
  for (let index = 0; index < level._bursts.length; index += BURST_WORDS) {
    const burst = changetype<Burst>(level._bursts.address(index));
    const age = level._clock - burst.start;
    if (age < burst.life) drawBurst(burst, age);
  }
}

function drawBurst(burst: Burst, age: i32): void {
  const left = burst.life - age;
  const size = 1 + (burst.size * left - 1) / burst.life;
  const x = burst.x + (burst.driftX * age) / 60 - (size >> 1);
  const y = burst.y + ((burst.driftY + (burst.gravity * age) / 120) * age) / 60 - (size >> 1);
  const reach = (burst.speed * age) / 60;
  const square = pair(size, size);
  let bits = scramble(burst.start + (burst.x << 12));
  // A save or a server may say anything.
  const all = min(burst.count, MAX_PARTICLES);
  // They go out one by one over the second half of the burst.
  for (let count = min(all, 1 + (all * left * 2) / burst.life); count > 0; count--) {
    bits = bits * 1664525 + 1013904223;
    const across = bits >> 24;
    // Narrowing the square's sides makes the cloud round.
    const down = (<i32>(<i8>(bits >> 16)) * (128 - ((across * across) >> 8))) >> 7;
    const particleX = x + ((across * reach) >> 7);
    DisplayList.add(Op.Rectangle, particleX, y + ((down * reach) >> 7), square, burst.color);
  }
}
