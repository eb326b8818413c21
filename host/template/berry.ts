import { GameObject, Tone } from "spritelet";
import { ClassID } from "./class-id";
import { Sprites } from "./generated/assets";

const chirp = new Tone();
chirp.frequency = 880;
chirp.endFrequency = 1760;

/** Gone once the chick touches it. */
export class Berry extends GameObject {
  constructor() {
    super(ClassID.Berry, Sprites.berry);
  }

  onCollide(other: GameObject): void {
    if (other.classID != ClassID.Chick) return;
    chirp.play();
    this.remove();
  }
}
