import { Button, DataStream, Pad, Pawn, sign } from "spritelet";
import { addIn, cellOf, TILE } from "../cells";
import { ClassID } from "../class-id";
import { Sounds, Sprites } from "../generated/assets";
import { Bomb } from "./bomb";

/** Pixels a tick. */
const BASE_SPEED: f32 = 0.85;
const BOOST_SPEED: f32 = 0.15;

/** Each cat has a row of the sheet: four frames for each way that it faces. */
const FRAMES_PER_CAT: i32 = 12;
const UP_FRAME: i32 = 0;
const DOWN_FRAME: i32 = 4;
const SIDE_FRAME: i32 = 8;

/** A contestant. It knows only its controller's buttons, so players and bots are alike to it. */
export class Cat extends Pawn {
  /** The bombs that it can lay now. Each comes back when it has gone off. */
  bombs: i32 = 1;
  /** How many cells its blasts reach. */
  reach: i32 = 2;
  boosts: i32 = 0;

  /** `slot` is 0 to 3, and gives its colour. */
  constructor(public slot: i32 = 0) {
    super(ClassID.Cat, Sprites.cats);
    this.layer = 1;
    this.frame = slot * FRAMES_PER_CAT + DOWN_FRAME;
  }

  handleInput(pad: Pad): void {
    if (pad.pressed(Button.A)) this.layBomb();
    if (pad.x || pad.y) this.walk(pad.x, pad.y);
    else this.frame &= ~3;
  }

  /** Takes it out of the match, in a puff. */
  knockOut(): void {
    Sounds.hurt.play();
    this.asleep = true;
    this.removeBody();
    this.playOnce(Sprites.puff);
  }

  onAnimationEnd(): void {
    this.remove();
  }

  serialize(out: DataStream): void {
    out.writeU8(this.slot);
    out.writeU8(this.bombs);
    out.writeU8(this.reach);
    out.writeU8(this.boosts);
  }

  deserialize(data: DataStream): void {
    this.slot = data.readU8();
    this.bombs = data.readU8();
    this.reach = data.readU8();
    this.boosts = data.readU8();
  }

  getDataSize(): i32 {
    return 4;
  }

  private walk(x: i32, y: i32): void {
    const speed = BASE_SPEED + <f32>this.boosts * BOOST_SPEED;
    const facing = x ? SIDE_FRAME : y > 0 ? DOWN_FRAME : UP_FRAME;
    this.move(stepOf(x, this.centerX) * speed, stepOf(y, this.centerY) * speed);
    this.flipX = x < 0;
    this.frame = this.slot * FRAMES_PER_CAT + facing + ((this.level.ticks / 6) & 3);
  }

  private layBomb(): void {
    if (!this.bombs || this.level.atPoint(this.centerX, this.centerY, ClassID.Bomb).length) return;
    this.bombs--;
    Sounds.select.play(0.5);
    addIn(this.level, cellOf(this), new Bomb(this, this.reach));
  }
}

/** On the axis that is not steered, a cat drifts to the middle of its lane, ready to turn. */
function stepOf(steered: i32, center: i32): f32 {
  return <f32>(steered ? steered : sign((TILE / 2 - (center % TILE)) / 2));
}
