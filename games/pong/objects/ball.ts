import { Actor, GameObject, ParticleStyle, Random, Response, sign, Tone } from "spritelet";
import { ClassID } from "../class-id";
import { Sprites } from "../generated/assets";

/** Widths of the pond a second. */
const SERVE_SPEED: f32 = 0.55;
const TOP_SPEED: f32 = 1.6;
const SPEED_UP: f32 = 1.08;
/** Degrees for each pixel between the middles of ball and paddle. */
const DEFLECTION: f32 = 2.2;

const SPRAY = { count: 8, color: 0xcceeff, size: 3, speed: 50 } as ParticleStyle;
const KNOCK = { frequency: 440, endFrequency: 660, hold: 20, release: 50 } as Tone;
const BUMP = { frequency: 220, hold: 10, release: 50 } as Tone;

/** Bounces off the banks, and leaves each paddle faster than it came. */
export class Ball extends Actor {
  private speed: f32 = SERVE_SPEED;

  constructor() {
    super(ClassID.Ball, Sprites.ball);
    this.response = Response.Bounce;
  }

  /** Waits in the middle for a moment, then flies left (-1) or right (1). */
  serve(direction: i32): void {
    this.setCenter(this.level.width / 2, this.level.height / 2);
    this.speed = SERVE_SPEED;
    this.fly(direction, Random.float(-25, 25));
    this.asleep = true;
    this.after(0.75);
  }

  onTimer(_event: i32): void {
    this.asleep = false;
  }

  onCollideEnter(paddle: GameObject): void {
    this.speed = min(this.speed * SPEED_UP, TOP_SPEED);
    const away = sign(this.level.width / 2 - paddle.centerX);
    this.fly(away, <f32>(this.centerY - paddle.centerY) * DEFLECTION);
    this.splash(KNOCK);
  }

  onBlocked(_normalX: i32, _normalY: i32): void {
    this.splash(BUMP);
  }

  private fly(direction: i32, degrees: f32): void {
    this.launch(direction > 0 ? degrees : 180 - degrees, this.speed * <f32>this.level.width);
  }

  private splash(tone: Tone): void {
    tone.play();
    this.level.burst(SPRAY, this.centerX, this.centerY);
  }
}
