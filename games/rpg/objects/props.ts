import { Placement } from "spritelet";
import { ClassID } from "../class-id";
import { Sounds, Sprites } from "../generated/assets";
import { say } from "../scenes/talk";
import { Hero } from "./hero";
import { Prop } from "./prop";
import { Puff } from "./puff";

/** Tells the hero what to do next. */
export class Elder extends Prop {
  constructor() {
    super(ClassID.Elder, Sprites.elderIdle);
  }

  use(): void {
    const advice = Hero.of(this.level).hasPickaxe
      ? "Now east, to the portal. Be brave, Pip!"
      : "The Slime King has stolen our Sunseed, Pip! Go after him, but first fetch my pickaxe. It lies west, past the mud.";
    say(advice, "Elder Moss");
  }
}

/** Shows its `text` property. */
export class Sign extends Prop {
  private text: string = "";

  constructor() {
    super(ClassID.Sign, Sprites.sign);
  }

  configure(placement: Placement): void {
    this.text = placement.text("text");
  }

  use(): void {
    say(this.text);
  }
}

/** Holds the pickaxe. */
export class Chest extends Prop {
  constructor() {
    super(ClassID.Chest, Sprites.chest);
  }

  init(): void {
    this.frame = Hero.of(this.level).hasPickaxe ? 1 : 0;
  }

  use(): void {
    const hero = Hero.of(this.level);
    if (hero.hasPickaxe) return;
    say("You found the pickaxe!");
    Sounds.pickup.play();
    hero.hasPickaxe = true;
    this.frame = 1;
  }
}

/** Blocks the bridge until the pickaxe breaks it. */
export class Rock extends Prop {
  constructor() {
    super(ClassID.Rock, Sprites.rock);
  }

  init(): void {
    if (Hero.of(this.level).clearedBridge) this.remove();
  }

  use(): void {
    const hero = Hero.of(this.level);
    if (!hero.hasPickaxe) {
      say("No sword will crack this.");
      return;
    }
    hero.clearedBridge = true;
    Sounds.crash.play();
    Puff.replace(this);
  }
}
