import { Pad } from "../input/pad";

/** @internal A pad that something other than the first player fills: a pawn's. */
export abstract class Driver extends Pad {
  abstract poll(): void;
}
