import { Actor, DataStream, GameObject, Sprite, TileType } from "spritelet";

const KNOCKBACK_TICKS: i32 = 10;
const KNOCKBACK_SPEED: f32 = 130;

/** Something with health, which a blow knocks back: the hero and the slimes. */
export abstract class Fighter extends Actor {
  health: i32;
  private safeFor: i32 = 0;

  constructor(
    classID: i32,
    sprite: Sprite,
    readonly fullHealth: i32,
    private readonly safeTicks: i32,
  ) {
    super(classID, sprite);
    this.health = fullHealth;
  }

  /** Whether it is flying back from a blow, and cannot act. */
  get reeling(): bool {
    return this.safeFor > this.safeTicks - KNOCKBACK_TICKS;
  }

  /** The part of its speed that the ground leaves it. */
  get grip(): f32 {
    return this.tileType == TileType.Mud ? 0.5 : 1;
  }

  /** Takes a blow, unless it has just had one. With no attacker it is not knocked back. */
  hurt(attacker: GameObject | null): void {
    if (this.safeFor || !this.health) return;
    this.safeFor = this.safeTicks;
    this.health--;
    if (attacker) this.launchAwayFrom(attacker, KNOCKBACK_SPEED);
    else this.velocityX = this.velocityY = 0;
    this.onHurt();
  }

  /** Called when a blow has cost it health, which may now be 0. */
  abstract onHurt(): void;

  update(dt: f32): void {
    if (!this.safeFor) return;
    if (this.reeling) super.update(dt);
    this.visible = (--this.safeFor & 4) == 0;
  }

  serialize(out: DataStream): void {
    out.writeU8(this.health);
    out.writeU8(this.safeFor);
  }

  deserialize(data: DataStream): void {
    this.health = data.readU8();
    this.safeFor = data.readU8();
  }

  getDataSize(): i32 {
    return 2;
  }
}
