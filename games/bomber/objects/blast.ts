import { DataStream, GameObject, Random, TileType } from "spritelet";
import { addIn, cellOf, columnOf, rowOf, STEPS, typeOf } from "../cells";
import { ClassID } from "../class-id";
import { CustomTileType, Sprites } from "../generated/assets";
import { Cat } from "./cat";
import { PowerUp } from "./power-up";

/** One bit for each of STEPS. */
export const ALL_WAYS: i32 = 15;
const UP_OR_DOWN: i32 = 3;
const LOOT_CHANCE: f32 = 0.35;

/** The fire in one cell. It lights the next cell on the next tick, and stops in a crate. */
export class Blast extends GameObject {
  constructor(
    private ways: i32 = 0,
    public reach: i32 = 0,
  ) {
    super(ClassID.Blast);
    const arm = ways & UP_OR_DOWN ? Sprites.blastUpright : Sprites.blastAcross;
    this.playOnce(ways == ALL_WAYS ? Sprites.blastMiddle : arm);
  }

  update(_dt: f32): void {
    this.asleep = true;
    const reach = this.reach;
    this.reach = 0;
    if (!reach || this.tileType == CustomTileType.Crate) return;
    for (let way = 0; way < STEPS.length; way++) {
      const next = cellOf(this) + STEPS[way];
      if (!(this.ways & (1 << way)) || typeOf(this.level, next) == TileType.Wall) continue;
      addIn(this.level, next, new Blast(1 << way, reach - 1));
    }
  }

  onCollideEnter(other: GameObject): void {
    if (other.classID == ClassID.Cat && other.hasBody) (<Cat>other).knockOut();
  }

  // The crate goes only now, so that it also stops the other blasts of a chain.
  onAnimationEnd(): void {
    this.remove();
    if (this.tileType != CustomTileType.Crate) return;
    const terrain = this.level.terrain;
    const cell = cellOf(this);
    terrain.setTile(terrain.layer("things"), columnOf(cell), rowOf(cell), null);
    if (Random.chance(LOOT_CHANCE)) addIn(this.level, cell, new PowerUp());
  }

  serialize(out: DataStream): void {
    out.writeU8(this.ways);
    out.writeU8(this.reach);
  }

  deserialize(data: DataStream): void {
    this.ways = data.readU8();
    this.reach = data.readU8();
  }

  getDataSize(): i32 {
    return 2;
  }
}
