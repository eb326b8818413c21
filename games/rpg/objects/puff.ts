import { GameObject } from "spritelet";
import { ClassID } from "../class-id";
import { Sprites } from "../generated/assets";

/** A cloud of dust that is gone in a moment. */
export class Puff extends GameObject {
  constructor() {
    super(ClassID.Puff);
    this.playOnce(Sprites.puff);
  }

  /** Makes an object vanish in a puff. */
  static replace(object: GameObject): void {
    object.level.spawn(ClassID.Puff, object.centerX - 8, object.centerY - 10);
    object.remove();
  }

  onAnimationEnd(): void {
    this.remove();
  }
}
