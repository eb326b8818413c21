import { Game, GameObject } from "spritelet";
import { ClassID } from "../class-id";
import { Sounds, Sprites } from "../generated/assets";
import { Hero } from "./hero";

const HEALING: i32 = 2;

/** Heals the hero. */
export class Heart extends GameObject {
  constructor() {
    super(ClassID.Heart, Sprites.heartFull);
    this.asleep = true;
  }

  onCollide(other: GameObject): void {
    if (other.classID != ClassID.Hero) return;
    const hero = <Hero>other;
    if (!hero.health) return;
    hero.health = min(hero.health + HEALING, hero.fullHealth);
    Sounds.pickup.play();
    this.remove();
  }
}

/** Wins the game. */
export class Sunseed extends GameObject {
  constructor() {
    super(ClassID.Sunseed, Sprites.sunseed);
  }

  onCollide(other: GameObject): void {
    if (other.classID == ClassID.Hero) Game.goTo("won");
  }
}
