import { TICKS_PER_SECOND } from "../interface/game";

/** Limits a number to a range. */
export function clamp<T extends number>(value: T, lowest: T, highest: T): T {
  return max(lowest, min(highest, value));
}

/** -1, 0 or 1. */
export function sign<T extends number>(value: T): i32 {
  return i32(value > 0) - i32(value < 0);
}

/** The point between `from` (at 0) and `to` (at 1). */
export function lerp(from: f32, to: f32, amount: f32): f32 {
  return from + (to - from) * amount;
}

/** Steps a number towards a target without passing it. */
export function approach<T extends number>(value: T, target: T, step: T): T {
  return clamp<T>(target, <T>(value - step), <T>(value + step));
}

/** The length of the vector `x`, `y`. */
export function lengthOf(x: f32, y: f32): f32 {
  return sqrt<f32>(x * x + y * y);
}

/** The nearest whole number of ticks, and at least one. */
export function toTicks(seconds: f32): i32 {
  return max(1, <i32>nearest<f32>(seconds * <f32>TICKS_PER_SECOND));
}

/** Division that rounds down, also below zero. */
export function floorDivide(value: i32, divisor: i32): i32 {
  return (value < 0 ? value - divisor + 1 : value) / divisor;
}

/** Mixes a number's bits: neighbouring inputs give unrelated outputs. */
export function scramble(value: i32): i32 {
  value = (value ^ (value >>> 16)) * 0x21f0aaad;
  value = (value ^ (value >>> 15)) * 0x735a2d97;
  return value ^ (value >>> 15);
}
