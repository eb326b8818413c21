import { Actor, Button, Controller, DataStream, GameObject, log, Pawn, Placement } from "spritelet";
import { Sprites } from "./generated/assets";

export enum ClassID {
  Sign = 1,
  Ball,
  Walker = 300,
}

export class Sign extends GameObject {
  text: string = "";

  constructor() {
    super(ClassID.Sign, Sprites.block);
  }

  configure(placement: Placement): void {
    this.text = placement.text("text");
  }

  onCollideEnter(other: GameObject): void {
    log(`${this.level.ticks}: the sign meets ${other.name}`);
  }

  onTimer(event: i32): void {
    log(`${this.level.ticks}: the sign's timer ${event}`);
  }
}

export class Ball extends Actor {
  owner: GameObject | null = null;

  constructor() {
    super(ClassID.Ball, Sprites.block);
  }

  serialize(out: DataStream): void {
    out.writeObject(this.owner);
  }

  deserialize(data: DataStream): void {
    this.owner = data.readObject<GameObject>();
  }

  getDataSize(): i32 {
    return 4;
  }
}

class Leaner extends Controller {
  think(pawn: Pawn): i32 {
    return Button.Right | (pawn.level.ticks > 3 ? Button.B : 0);
  }
}

export class Walker extends Pawn {
  constructor() {
    super(ClassID.Walker, Sprites.block);
    this.setController(new Leaner());
  }
}
