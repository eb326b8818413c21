/** Something that only some levels have. Its code is left out of a game that never makes one. */
export class LevelPart {
  update(): void {}

  draw(): void {}
}
