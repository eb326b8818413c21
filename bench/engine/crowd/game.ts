// Crowds of animated 16×16 actors, 50 to a screen, that bounce off walls and count their contacts.
import { Actor, Game, GameObject, Random, Response, Scene, Terrain, TileType } from "spritelet";
import { Sprites } from "./generated/assets";

const PER_SCREEN: f32 = 50;

class Mover extends Actor {
  contacts: i32 = 0;

  constructor() {
    super(1, Sprites.mover);
    this.response = Response.Bounce;
    this.launch(Random.float(0, 360), Random.float(40, 100));
  }

  onCollide(_other: GameObject): void {
    this.contacts++;
  }
}

/** Its name is "moving" or "asleep", or "hidden" or "unseen" for the same undrawn, and how many. */
class Crowd extends Scene {
  start(): void {
    let count = 0;
    for (let index = 7; index < this.name.length; index++) {
      count = count * 10 + this.name.charCodeAt(index) - 48;
    }
    const screens = sqrt<f32>(max<f32>(1, <f32>count / PER_SCREEN));
    const terrain = new Terrain(<i32>(screens * 320), <i32>(screens * 240));
    for (let walls = (terrain.columns * terrain.rows) / 16; walls > 0; walls--) {
      terrain.setType(Random.below(terrain.columns), Random.below(terrain.rows), TileType.Wall);
    }
    this.level.terrain = terrain;
    for (; count > 0; count--) {
      const mover = new Mover();
      mover.asleep = this.name.startsWith("asleep") || this.name.startsWith("unseen");
      mover.visible = this.name.startsWith("moving") || this.name.startsWith("asleep");
      // Like coins, they listen for a player and not for each other.
      if (mover.asleep) mover.collidesWith = 2;
      this.level.addAt(mover, Random.below(terrain.width - 16), Random.below(terrain.height - 16));
    }
    this.level.camera.x = (terrain.width - 320) / 2;
    this.level.camera.y = (terrain.height - 240) / 2;
  }
}

Game.addScene<Crowd>("moving-0");
Game.addScene<Crowd>("moving-50");
Game.addScene<Crowd>("moving-150");
Game.addScene<Crowd>("moving-500");
Game.addScene<Crowd>("moving-1500");
Game.addScene<Crowd>("hidden-50");
Game.addScene<Crowd>("hidden-150");
Game.addScene<Crowd>("hidden-500");
Game.addScene<Crowd>("asleep-50");
Game.addScene<Crowd>("asleep-500");
Game.addScene<Crowd>("unseen-500");
