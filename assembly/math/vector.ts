import { angleOf, cos, sin } from "./angles";
import { lengthOf } from "./numbers";

/** A pair of numbers. Its methods change it in place and return it, so they allocate nothing. */
export class Vector {
  constructor(
    public x: f32 = 0,
    public y: f32 = 0,
  ) {}

  /** How long it is. */
  get length(): f32 {
    return lengthOf(this.x, this.y);
  }

  /** Its direction in degrees, clockwise from the right. */
  get angle(): f32 {
    return angleOf(this.x, this.y);
  }

  /** Sets both parts. */
  set(x: f32, y: f32): Vector {
    this.x = x;
    this.y = y;
    return this;
  }

  /** Points it in a direction, with a length. */
  setAngle(degrees: f32, length: f32 = 1): Vector {
    return this.set(cos(degrees) * length, sin(degrees) * length);
  }

  /** Gives it a length and keeps its direction. A zero vector stays zero. */
  setLength(length: f32): Vector {
    const current = this.length;
    return current > 0 ? this.scale(length / current) : this;
  }

  /** Adds another vector, times a factor. */
  add(other: Vector, factor: f32 = 1): Vector {
    return this.set(this.x + other.x * factor, this.y + other.y * factor);
  }

  /** Multiplies both parts. */
  scale(factor: f32): Vector {
    return this.set(this.x * factor, this.y * factor);
  }

  /** The dot product. */
  dot(other: Vector): f32 {
    return this.x * other.x + this.y * other.y;
  }
}
