import { Button, Controller, Pawn } from "spritelet";
import { Ball } from "./ball";

/** It does not move for less than this many pixels, so it hits off centre and does not shiver. */
const SLACK: i32 = 8;

/** Plays the right paddle. It looks only once the ball is over the rope, so it can be beaten. */
export class Computer extends Controller {
  constructor(private readonly ball: Ball) {
    super();
  }

  think(paddle: Pawn): i32 {
    const coming = this.ball.velocityX > 0 && this.ball.centerX > paddle.level.width / 2;
    const gap = (coming ? this.ball.centerY : paddle.level.height / 2) - paddle.centerY;
    return gap > SLACK ? Button.Down : gap < -SLACK ? Button.Up : 0;
  }
}
