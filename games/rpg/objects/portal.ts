import { Blinds, GameObject, Placement } from "spritelet";
import { ClassID } from "../class-id";
import { Maps, Sounds, Sprites } from "../generated/assets";

/** Takes the hero to the map that its `to` property names, and there to the marker `arrival`. */
export class Portal extends GameObject {
  private to: string = "";
  private arrival: string = "";

  constructor() {
    super(ClassID.Portal, Sprites.portal);
    this.asleep = true;
  }

  configure(placement: Placement): void {
    this.to = placement.text("to");
    this.arrival = placement.text("arrival");
  }

  onCollideEnter(other: GameObject): void {
    if (other.classID != ClassID.Hero) return;
    const map = this.to == "woods" ? Maps.woods : this.to == "crypt" ? Maps.crypt : Maps.meadow;
    Sounds.warp.play();
    this.level.travel(other, map, this.arrival, new Blinds());
  }
}
