import {
  Align,
  Audio,
  Button,
  Draw,
  Game,
  Input,
  PlayerController,
  Repeat,
  Scene,
  Screen,
  Terrain,
  Text,
} from "spritelet";
import { Fonts, Sounds, Sprites } from "../generated/assets";
import { Ball } from "../objects/ball";
import { Computer } from "../objects/computer";
import { Paddle } from "../objects/paddle";
import { BANK, drawPond } from "../pond";

const WINNING_SCORE: i32 = 5;
const PADDLE_INSET: i32 = 16;

/** One match. */
export class Play extends Scene {
  /** Whether the second player, and not the computer, has the right paddle. */
  static twoPlayers: bool = false;

  readonly left: Paddle = new Paddle(0);
  readonly right: Paddle = new Paddle(1);
  private readonly ball: Ball = new Ball();

  start(): void {
    const level = this.level;
    level.terrain = new Terrain(Screen.width, Screen.height - BANK * 2);
    level.add(this.left).setCenter(PADDLE_INSET, level.height / 2);
    level.add(this.right).setCenter(level.width - PADDLE_INSET, level.height / 2);
    level.add(this.ball).serve(-1);
    this.left.setController(new PlayerController(1));
    if (Play.twoPlayers) this.right.setController(new PlayerController(2));
    else this.right.setController(new Computer(this.ball));
    Audio.playMusic(Sounds.theme);
  }

  update(_dt: f32): void {
    if (this.ball.bodyRight == this.level.width) this.award(this.left, 1);
    else if (this.ball.bodyLeft == 0) this.award(this.right, -1);
    else if (Input.player1.pressed(Button.Start)) Game.push("pause");
  }

  drawBackground(): void {
    const middle = Screen.width / 2;
    const plain = Text.font;
    drawPond();
    Draw.backdrop(Sprites.rope, middle - 2, 0, Repeat.Y);
    Text.font = Fonts.large;
    Text.number(this.left.score, middle - 16, BANK + 14, 0xcceeff, Align.Right, 2);
    Text.number(this.right.score, middle + 20, BANK + 14, 0xcceeff, Align.Left, 2);
    Text.font = plain;
  }

  private award(winner: Paddle, towardLoser: i32): void {
    Sounds.pickup.play();
    this.ball.serve(towardLoser);
    if (++winner.score == WINNING_SCORE) Game.push("ending");
  }
}
