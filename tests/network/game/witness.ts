import { ANY_CLASS, Button, DataStream, Game, Input, Level, log, Manager, Scene } from "spritelet";

/** Time for objects to glide to where the server has them. */
const SETTLING_TICKS: i32 = 10;

const data = new DataStream(1024);
let hash: i32 = 0;

function mix(value: i32): void {
  hash = rotl((hash ^ value) * 16777619, 13);
}

/** Logs a digest of a scene's live level: when an ending covers it, or on the second pad's Select. */
export class Witness extends Manager {
  private overTicks: i32 = 0;

  update(_dt: f32): void {
    this.overTicks = Game.findScene("ending") ? this.overTicks + 1 : 0;
    if (this.overTicks == SETTLING_TICKS || Input.player2.pressed(Button.Select))
      testify(Game.findScene("play")!);
  }
}

function testify(scene: Scene): void {
  const objects = scene.level.findAll(ANY_CLASS);
  hash = 0;
  data.rewind();
  scene.serialize(data);
  mixData();
  for (let index = 0; index < objects.length; index++) {
    const object = objects[index];
    data.writeI32(object.id);
    data.writeI32(object.classID);
    data.writeI32(object.x);
    data.writeI32(object.y);
    data.writeString(object.name);
    object.serialize(data);
    mixData();
  }
  mixTerrain(scene.level);
  log("State: " + objects.length.toString() + " objects, " + hash.toString());
}

function mixData(): void {
  const length = data.position;
  data.rewind();
  while (data.position < length) mix(data.readU8());
  data.rewind();
}

function mixTerrain(level: Level): void {
  const terrain = level.terrain;
  for (let row = 0; terrain.contains(0, row); row++) {
    for (let column = 0; terrain.contains(column, row); column++) {
      mix(terrain.typeAt(column, row));
      mix(changetype<i32>(terrain.tileAt(0, column, row)));
    }
  }
}
