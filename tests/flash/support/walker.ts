import { buildTestGame, writeGame } from "../../support/games";

/** A game whose frames depend on a save, the buttons and the pointer. Select makes it trap. */
const SOURCE = `
import { Button, DataStream, Draw, Game, Input, log, Saves, Scene, Serializable } from "spritelet";

class Visits extends Serializable {
  count: i32 = 0;
  serialize(out: DataStream): void { for (let i = 0; i < 100; i++) out.writeU8(<u8>this.count); }
  deserialize(data: DataStream): void { for (let i = 0; i < 100; i++) this.count = data.readU8(); }
  getDataSize(): i32 { return 100; }
}

class Walk extends Scene {
  visits: Visits = new Visits();
  x: i32 = 50;
  start(): void {
    Saves.load("visits", this.visits);
    this.visits.count++;
    Saves.save("visits", this.visits);
    log("visit " + this.visits.count.toString());
  }
  update(dt: f32): void {
    this.x += Input.player1.x;
    if (Input.player1.pressed(Button.Select)) this.x /= Input.player1.y;
  }
  draw(): void {
    Draw.rectangle(this.x, 10 * this.visits.count, 8, 8, 0xff8000);
    if (Input.pointerHeld) Draw.circle(Input.pointerX, Input.pointerY, 4, 0x00ff00);
  }
}

Game.addScene<Walk>("walk");
`;

export const walkerDir = () => writeGame(SOURCE);
export const buildWalker = () => buildTestGame(SOURCE);
