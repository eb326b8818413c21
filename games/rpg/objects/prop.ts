import { GameObject, Sprite } from "spritelet";

/** Something that stands in the way, and that the hero can use with A. */
export abstract class Prop extends GameObject {
  constructor(classID: i32, sprite: Sprite) {
    super(classID, sprite);
    this.solid = this.asleep = true;
  }

  /** Called when the hero faces it and presses A. */
  abstract use(): void;
}
