import { Game, GameObject, Sprite } from "spritelet";
import { ClassID } from "../class-id";
import { Sounds, Sprites } from "../generated/assets";
import { Fox } from "./fox";

/** Waits, at no cost, for the fox to reach it. */
abstract class Goal extends GameObject {
  constructor(classID: i32, sprite: Sprite | null) {
    super(classID, sprite);
    this.asleep = true;
  }

  onCollideEnter(other: GameObject): void {
    if (other.classID == ClassID.Fox) this.onReached(<Fox>other);
  }

  abstract onReached(fox: Fox): void;
}

/** One more for the score. */
export class Coin extends Goal {
  constructor() {
    super(ClassID.Coin, Sprites.coin);
  }

  onReached(fox: Fox): void {
    fox.coins++;
    Sounds.pickup.play();
    this.remove();
  }
}

/** A checkpoint. Its body reaches far up, so that no jump misses it. */
export class Flag extends Goal {
  constructor() {
    super(ClassID.Flag, Sprites.flagWaiting);
  }

  onReached(fox: Fox): void {
    if (this.sprite == Sprites.flagReached) return;
    fox.returnTo(this.x, this.bodyBottom);
    Sounds.select.play();
    this.play(Sprites.flagReached);
  }
}

/** An invisible trigger at the door of the house. */
export class Home extends Goal {
  constructor() {
    super(ClassID.Home, null);
  }

  onReached(_fox: Fox): void {
    Game.push("won");
  }
}
