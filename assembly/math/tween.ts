import { DataStream } from "../saves/data-stream";
import { Serializable } from "../saves/serializable";
import { clamp, lerp, toTicks } from "./numbers";

/** How a tween's speed changes on the way. */
export enum Ease {
  Linear,
  /** Starts slowly. */
  In,
  /** Ends slowly. */
  Out,
  InOut,
  /** Overshoots, then settles. */
  Back,
  /** Lands and bounces twice. */
  Bounce,
}

/** Bends a progress from 0 to 1. Every curve starts at 0 and ends at 1. */
export function ease(curve: Ease, progress: f32): f32 {
  const done = clamp<f32>(progress, 0, 1);
  const left: f32 = 1 - done;
  if (curve == Ease.In) return done * done;
  if (curve == Ease.Out) return 1 - left * left;
  if (curve == Ease.InOut) return done * done * (3 - done * 2);
  if (curve == Ease.Back) return 1 + left * left * (done * 2.75 - 1);
  if (curve != Ease.Bounce) return done;
  if (done < 0.4) return done * done * 6.25;
  return 1 + (done - 0.8) * (done < 0.8 ? done - 0.4 : done - 1) * 6.25;
}

/** A number on its way from one value to another. Call `step` once a tick. */
export class Tween extends Serializable {
  private from: f32 = 0;
  private to: f32 = 0;
  private elapsed: i32 = 1;
  private ticks: i32 = 1;
  private curve: Ease = Ease.Linear;

  /** Where it is now. */
  get value(): f32 {
    if (this.finished) return this.to;
    return lerp(this.from, this.to, ease(this.curve, <f32>this.elapsed / <f32>this.ticks));
  }

  /** Whether it has arrived. */
  get finished(): bool {
    return this.elapsed >= this.ticks;
  }

  /** Begins a new journey. */
  start(from: f32, to: f32, seconds: f32, curve: Ease = Ease.InOut): void {
    this.from = from;
    this.to = to;
    this.elapsed = 0;
    this.ticks = toTicks(seconds);
    this.curve = curve;
  }

  /** Moves on by one tick, and returns the value. */
  step(): f32 {
    if (!this.finished) this.elapsed++;
    return this.value;
  }

  serialize(out: DataStream): void {
    out.writeF32(this.from);
    out.writeF32(this.to);
    out.writeI32(this.elapsed);
    out.writeI32(this.ticks);
    out.writeU8(this.curve);
  }

  deserialize(data: DataStream): void {
    this.from = data.readF32();
    this.to = data.readF32();
    this.elapsed = data.readI32();
    this.ticks = data.readI32();
    this.curve = data.readU8();
  }

  getDataSize(): i32 {
    return 17;
  }
}
