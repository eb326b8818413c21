/** The kinds of object in the game. */
export enum ClassID {
  Ball = 1,
  Paddle,
}
