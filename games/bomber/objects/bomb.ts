import { DataStream, GameObject } from "spritelet";
import { addIn, cellOf } from "../cells";
import { ClassID } from "../class-id";
import { Sounds, Sprites } from "../generated/assets";
import { ALL_WAYS, Blast } from "./blast";
import { Cat } from "./cat";

const FUSE_TICKS: i32 = 140;
const CHAIN_TICKS: i32 = 4;

/** Blocks the way until it goes off. Whoever stands on it can still walk off. */
export class Bomb extends GameObject {
  private fuse: i32 = FUSE_TICKS;

  constructor(
    private owner: Cat | null = null,
    public reach: i32 = 2,
  ) {
    super(ClassID.Bomb, Sprites.bomb);
    this.solid = true;
  }

  update(_dt: f32): void {
    if (--this.fuse) return;
    const owner = this.owner;
    if (owner) owner.bombs++;
    Sounds.crash.play();
    addIn(this.level, cellOf(this), new Blast(ALL_WAYS, this.reach));
    this.remove();
  }

  onCollideEnter(other: GameObject): void {
    if (other.classID == ClassID.Blast) this.fuse = min(this.fuse, CHAIN_TICKS);
  }

  serialize(out: DataStream): void {
    out.writeObject(this.owner);
    out.writeU8(this.reach);
    out.writeU8(this.fuse);
  }

  deserialize(data: DataStream): void {
    this.owner = data.readObject<Cat>();
    this.reach = data.readU8();
    this.fuse = data.readU8();
  }

  getDataSize(): i32 {
    return 6;
  }
}
