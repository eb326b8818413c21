import { MovingPlatform, Placement } from "spritelet";
import { ClassID } from "../class-id";
import { Sprites } from "../generated/assets";

const TRIP_SECONDS: f32 = 2;

/** Carries the fox there and back, by its `travelX` and `travelY` properties. */
export class Lift extends MovingPlatform {
  constructor() {
    super(ClassID.Lift, Sprites.lift);
  }

  configure(placement: Placement): void {
    this.velocityX = <f32>placement.int("travelX") / TRIP_SECONDS;
    this.velocityY = <f32>placement.int("travelY") / TRIP_SECONDS;
    this.every(TRIP_SECONDS);
  }

  onTimer(_event: i32): void {
    this.velocityX = -this.velocityX;
    this.velocityY = -this.velocityY;
  }
}
