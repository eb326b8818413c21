import { Dialogue, Game, Scene } from "spritelet";

const dialogue: Dialogue = new Dialogue();

/** Stops the world until the player has read a text. */
export function say(text: string, speaker: string = ""): void {
  dialogue.show(text, speaker);
  Game.push("talk");
}

/** The dialogue box, over the world. */
export class Talk extends Scene {
  start(): void {
    this.transparent = true;
  }

  update(_dt: f32): void {
    if (!dialogue.update()) Game.pop();
  }

  draw(): void {
    dialogue.draw();
  }
}
