import { scramble } from "./numbers";

/** Seeded random numbers: the same on every host, and saved with a scene. */
export class Random {
  /** The generator's whole state. Set it to seed it, say with `Game.ticks` when Start is pressed. */
  static state: i32 = 1;

  /** A whole number from 0 up to, but not including, `limit`. */
  static below(limit: i32): i32 {
    return <i32>((<u64>Random.next() * <u64>max(limit, 0)) >> 32);
  }

  /** A whole number from `lowest` to `highest`, both included. */
  static between(lowest: i32, highest: i32): i32 {
    return lowest + Random.below(highest - lowest + 1);
  }

  /** A number from `lowest` to `highest`. */
  static float(lowest: f32 = 0, highest: f32 = 1): f32 {
    return lowest + ((highest - lowest) * <f32>(Random.next() >> 8)) / 16777216;
  }

  /** True with a probability from 0 to 1. */
  static chance(probability: f32): bool {
    return Random.float() < probability;
  }

  private static next(): u32 {
    return <u32>scramble((Random.state += 0x61c88647));
  }
}
