/** The kinds of object in the game. */
export enum ClassID {
  Cat = 1,
  Bomb,
  Blast,
  PowerUp,
}
