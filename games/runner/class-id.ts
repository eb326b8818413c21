/** The map names these as its objects' classes. */
export enum ClassID {
  Fox = 1,
  Beetle,
  Bee,
  Coin,
  Flag,
  Home,
  Lift,
}
