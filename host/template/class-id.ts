/** One for each class of object. The map's objects have these names as their class. */
export enum ClassID {
  Chick = 1,
  Berry,
}
