/** The maps name these as their objects' classes. Saves hold the numbers, so add only at the end. */
export enum ClassID {
  Hero = 1,
  Bunny,
  Slime,
  King,
  Elder,
  Sign,
  Chest,
  Rock,
  Portal,
  Heart,
  Sunseed,
  Puff,
}
