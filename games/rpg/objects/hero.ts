import { Button, DataStream, Draw, Flip, Found, Game, Level, Pad } from "spritelet";
import { ClassID } from "../class-id";
import { CustomTileType, Sounds, Sprites } from "../generated/assets";
import { Fighter } from "./fighter";
import { Prop } from "./prop";

const SPEED: f32 = 80;
const DIAGONAL: f32 = 0.75;
const SWING_TICKS: i32 = 12;
/** The sword covers a square of this size, whose middle is REACH ahead of the hero. */
const SWEEP: i32 = 24;
const REACH: i32 = 12;

/** In the order of the slash's rows. Left is Side, flipped. */
enum Facing {
  Side,
  Down,
  Up,
}

/** The player. It carries the story's progress from level to level. */
export class Hero extends Fighter {
  hasPickaxe: bool = false;
  clearedBridge: bool = false;
  private facing: Facing = Facing.Down;
  private swing: i32 = 0;

  constructor() {
    super(ClassID.Hero, Sprites.heroDown, 6, 60);
    this.passable |= CustomTileType.Lava;
    this.persistent = true;
  }

  /** The hero of a level. */
  static of(level: Level): Hero {
    return <Hero>level.find(ClassID.Hero);
  }

  handleInput(pad: Pad): void {
    if (this.reeling || this.swing) return;
    if (pad.pressed(Button.A)) this.act();
    else if (pad.x || pad.y) this.walk(pad.x, pad.y);
    else this.frame = 0;
  }

  update(dt: f32): void {
    super.update(dt);
    if (this.tileType == CustomTileType.Lava) this.hurt(null);
    if (this.swing) this.cut();
  }

  onHurt(): void {
    Sounds.hurt.play();
    if (!this.health) Game.push("lost");
  }

  onDraw(): void {
    if (this.swing) {
      const frame = this.facing * 3 + ((SWING_TICKS - this.swing) * 3) / SWING_TICKS;
      Draw.sprite(Sprites.slash, this.sweepX, this.sweepY, frame, this.flipX ? Flip.X : Flip.None);
    }
    super.onDraw();
  }

  serialize(out: DataStream): void {
    super.serialize(out);
    out.writeBool(this.hasPickaxe);
    out.writeBool(this.clearedBridge);
    out.writeU8(this.facing);
    out.writeU8(this.swing);
  }

  deserialize(data: DataStream): void {
    super.deserialize(data);
    this.hasPickaxe = data.readBool();
    this.clearedBridge = data.readBool();
    this.facing = data.readU8();
    this.swing = data.readU8();
  }

  getDataSize(): i32 {
    return super.getDataSize() + 4;
  }

  private get sweepX(): i32 {
    const ahead = this.facing != Facing.Side ? 0 : this.flipX ? -REACH : REACH;
    return this.centerX + ahead - SWEEP / 2;
  }

  private get sweepY(): i32 {
    const ahead = this.facing == Facing.Side ? 0 : this.facing == Facing.Up ? -REACH : REACH;
    return this.bodyTop + ahead - SWEEP / 2;
  }

  private findAhead(): Found {
    return this.level.inRectangle(this.sweepX, this.sweepY, SWEEP, SWEEP);
  }

  private walk(x: i32, y: i32): void {
    const step = (SPEED / 60) * this.grip * (x && y ? DIAGONAL : 1);
    this.moveRoundCorners(<f32>x * step, <f32>y * step);
    this.facing = x ? Facing.Side : y > 0 ? Facing.Down : Facing.Up;
    this.flipX = x < 0;
    this.play(x ? Sprites.heroSide : y > 0 ? Sprites.heroDown : Sprites.heroUp);
  }

  /** Uses the thing ahead or, if there is none, swings the sword. */
  private act(): void {
    const ahead = this.findAhead();
    for (let index = 0; index < ahead.length; index++) {
      const object = ahead[index];
      if (!(object instanceof Prop)) continue;
      (<Prop>object).use();
      return;
    }
    this.swing = SWING_TICKS;
    this.frame = 1;
    Sounds.swing.play();
  }

  private cut(): void {
    this.swing--;
    const ahead = this.findAhead();
    for (let index = 0; index < ahead.length; index++) {
      const object = ahead[index];
      if (object != this && object instanceof Fighter) (<Fighter>object).hurt(this);
    }
  }
}
