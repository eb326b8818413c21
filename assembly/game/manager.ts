/** A part of the game that outlives scenes: a score table, an inventory. See `Game.addManager`. */
export class Manager {
  /** @internal */
  _type: u32 = 0;

  /** Called before the first scene starts, in the order in which managers were added. */
  init(): void {}

  /** Called each tick before the scene, in the same order. */
  update(_dt: f32): void {}

  /** Draws over the scenes, in the same order. */
  draw(): void {}

  /** Called on exit after the scenes are gone, the last added first. */
  shutDown(): void {}
}
